// What a reviewer reads in five seconds. The summary and the comment both start with it.
import { clip } from '../base/phrases.js'
import type { Report } from '../report/report.js'
import { bar } from './charts.js'
import { changeInFigures, changeInLoad, type Comparison } from './comparison.js'
import { codeBlock, paragraphs, prose } from './markdown-text.js'
import {
  causeOf,
  figures,
  findingsAt,
  headline,
  helpLink,
  ICONS,
  placeOf,
  titleOf,
  type Entry,
} from './verdict.js'

const CAUSE_CHARACTERS = 1000

export function lead(report: Report, comparison: Comparison | undefined, mostBytes: number): string {
  const failures = findingsAt(report, 'fail')
  const isRed = report.conclusion === 'failure'
  const facts = [isRed && prose(figures(report)), budgetBar(report), changeInFigures(report, comparison)]
  const entries = [
    ...failures.map((entry) => () => failure(entry, failures.length === 1)),
    ...findingsAt(report, 'warn').map((entry) => () => warning(entry)),
  ]
  return paragraphs(
    `### ${isRed ? ICONS.fail : ICONS.pass} ${prose(headline(report))}`,
    facts.filter(Boolean).join(' · '),
    ...fitted(entries, mostBytes),
    changeInLoad(report, comparison),
  )
}

function budgetBar({
  total_cost_usd: cost,
  max_cost_usd: budget,
  prompt_sent: wasSent,
}: Report): string | undefined {
  if (cost === null || budget === null || !wasSent) return undefined
  return `\`${bar(cost / budget, 10)}\` ${Math.round((cost / budget) * 100)}% of budget`
}

/** A sole failure's title is the heading already. */
function failure(entry: Entry, isHeading: boolean): string {
  const cause = clip(causeOf(entry), CAUSE_CHARACTERS)
  const isBlock = cause.includes('\n')
  const place = placeOf(entry)
  const opening = [
    !isHeading && `${ICONS.fail} **${prose(titleOf(entry))}**`,
    place && prose(`In ${place}`),
    !isBlock && prose(cause),
  ]
  return paragraphs(
    opening.filter(Boolean).join(' · '),
    isBlock && codeBlock(cause),
    `**Fix:** ${prose(entry.fix ?? '')} [More](${helpLink(entry.gate)})`,
  )
}

function warning(entry: Entry): string {
  const place = placeOf(entry)
  const message = prose(clip(entry.message, CAUSE_CHARACTERS))
  return `${ICONS.warn} ${message}${place ? ` · ${prose(place)}` : ''}  \n**Fix:** ${prose(entry.fix ?? '')}`
}

function fitted(entries: (() => string)[], mostBytes: number): string[] {
  const shown: string[] = []
  let bytes = 0
  for (const render of entries) {
    const text = render()
    bytes += Buffer.byteLength(text)
    if (bytes > mostBytes)
      return [...shown, `${entries.length - shown.length} more findings are in \`report.json\`.`]
    shown.push(text)
  }
  return shown
}
