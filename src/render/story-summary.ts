// What the job summary tells of the story.
import { count } from '../base/phrases.js'
import type { Report } from '../report/report.js'
import { MOST_FILES_CHANGED } from '../story/story.js'
import { codeBlock, codeSpan, folded, paragraphs } from './markdown-text.js'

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

export function filesChanged({ files_changed: files = [] }: Report): string | undefined {
  if (files.length === 0) return undefined
  const label = `${files.length === MOST_FILES_CHANGED ? 'At least ' : ''}${count(files.length, 'file')} changed`
  const names = files.slice(0, MOST_LISTED_FILES).map(codeSpan)
  const opening = `**${label}:** ${names.slice(0, MOST_OPEN_FILES).join(', ')}`
  if (files.length <= MOST_OPEN_FILES) return opening
  const unlisted = files.length - names.length
  const rest = paragraphs(
    names.slice(MOST_OPEN_FILES).join(', '),
    unlisted > 0 && `${unlisted} more are in \`report.json\`.`,
  )
  return paragraphs(opening, folded(count(files.length - MOST_OPEN_FILES, 'more file'), rest))
}
