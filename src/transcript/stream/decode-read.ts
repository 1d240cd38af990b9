// What a call of Read shows of a file, and what a later edit then makes of it.
import type { CallContent } from './decode-content.js'
import { decodeEditResult, type EditRequest, type Texts } from './decode-edit.js'

/** Read stops here unless it is given a `limit`. */
const DEFAULT_LIMIT = 2000
/** Older CLIs pad the number, and follow it with an arrow. */
const NUMBERED_LINE = /^ *(\d+)[\t→]/

export interface Excerpt {
  text: string
  firstLine: number
  isWholeFile: boolean
}

/** The most lines that the call can return, if it is a Read. */
export function readLimitOf({ name, input }: CallContent): number | undefined {
  return name === 'Read' ? Number(input.limit) || DEFAULT_LIMIT : undefined
}

/** False for an image, and for the notice that a file has not changed since it was read. */
export function showsLines(result: string): boolean {
  return NUMBERED_LINE.test(result)
}

export function decodeExcerpt(result: string, limit: number): Excerpt {
  const all = result.split('\n')
  const end = all.findIndex((line) => !NUMBERED_LINE.test(line))
  const lines = end === -1 ? all : all.slice(0, end)
  const firstLine = Number(NUMBERED_LINE.exec(result)?.[1])
  const isCut = lines.length >= limit || /truncat|partial/i.test(all.slice(lines.length).join())
  return {
    text: lines.map((line) => line.replace(NUMBERED_LINE, '')).join('\n'),
    firstLine,
    isWholeFile: firstLine <= 1 && !isCut,
  }
}

/** Undefined where the edit reaches beyond the excerpt, or does not fit it. */
export function applyEdit(edit: EditRequest, { text, isWholeFile }: Excerpt): Texts | undefined {
  if (edit.replaces === 'cell' || (edit.replaces && !isWholeFile)) return undefined
  if (edit.replaces === 'file') return { before: text, after: edit.after }
  const replaceAll = edit.replaces === 'every-occurrence'
  return decodeEditResult('', {
    originalFile: text,
    oldString: edit.before,
    newString: edit.after,
    replaceAll,
  }).texts
}
