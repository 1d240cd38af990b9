// The parts of the job summary that come from the story of the run.
import type { Report } from '../../checks/report/report.js'
import { count, dollars } from '../../primitives/phrases.js'
import { MOST_FILES_CHANGED } from '../../transcript/story/story.js'
import { codeBlock, codeSpan, folded, paragraphs } from './markdown-text.js'
import { FILES_CHANGED_SCOPE } from './story-words.js'

const MOST_COSTS = 3
const MOST_OPEN_FILES = 8
const MOST_LISTED_FILES = 200

export function lastFailedCall({ conclusion, last_failed_call: call }: Report): string | undefined {
  if (conclusion === 'success' || !call) return undefined
  const words = [
    codeSpan(call.tool),
    call.subject?.trim() && codeSpan(call.subject),
    call.is_denied && '(denied)',
  ]
  return paragraphs(
    `**Last failing call:** ${words.filter(Boolean).join(' ')}`,
    call.output && codeBlock(call.output),
  )
}

/** The most expensive among the subagents and the main agent's turns. */
export function largestCosts({ cost_breakdown: breakdown }: Report): string | undefined {
  const parts = (breakdown?.agents ?? []).flatMap(({ description, cost_usd, turns }) =>
    description === undefined
      ? turns.map(({ cost_usd }, index) => ({ name: `turn ${index + 1}`, cost_usd }))
      : { name: `subagent ${codeSpan(description)}`, cost_usd },
  )
  if (new Set(parts.map(({ cost_usd }) => dollars(cost_usd))).size < 2) return undefined
  const largest = parts.sort((a, b) => b.cost_usd - a.cost_usd).slice(0, MOST_COSTS)
  return `**Most expensive:** ${largest.map(({ name, cost_usd }) => `${name} ${dollars(cost_usd)}`).join(' · ')}`
}

export function filesChanged({ files_changed: files = [] }: Report): string | undefined {
  if (files.length === 0) return undefined
  const label = `${files.length === MOST_FILES_CHANGED ? 'At least ' : ''}${count(files.length, 'file')} changed`
  const names = files.slice(0, MOST_LISTED_FILES).map(codeSpan)
  const opening = `**${label}:** ${names.slice(0, MOST_OPEN_FILES).join(', ')}  \n${FILES_CHANGED_SCOPE}`
  if (files.length <= MOST_OPEN_FILES) return opening
  const unlisted = files.length - names.length
  const rest = paragraphs(
    names.slice(MOST_OPEN_FILES).join(', '),
    unlisted > 0 && `${unlisted} more are in \`report.json\`.`,
  )
  return paragraphs(opening, folded(count(files.length - MOST_OPEN_FILES, 'more file'), rest))
}
