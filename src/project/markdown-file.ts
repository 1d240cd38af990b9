import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'

export interface MarkdownFile {
  file: string
  /** As the CLI reads it: as UTF-8, without a byte-order mark. */
  text: string
  /** Absent for UTF-8. `mixed` is UTF-8 to which UTF-16 was appended, and `legacy` is such as Windows-1252. */
  encoding?: 'UTF-16' | 'UTF-32' | 'mixed' | 'legacy'
}

const MOST_BYTES = 2e6

/** A file past the limit is no prompt that a model could take, and reads as empty. */
export function readMarkdown(file: string): MarkdownFile {
  if (statSync(file).size > MOST_BYTES) return { file, text: '' }
  const bytes = readFileSync(file)
  return { file, text: new TextDecoder().decode(bytes), encoding: encodingOf(bytes) }
}

function encodingOf(bytes: Buffer): MarkdownFile['encoding'] {
  const start = bytes.toString('hex', 0, 4)
  if (/^(fffe0000|0000feff)/.test(start)) return 'UTF-32'
  if (/^(fffe|feff|..00..00|00..00..)/.test(start)) return 'UTF-16'
  if (bytes.includes(0) && /(?:[ -~]\0){4}/.test(bytes.toString('latin1'))) return 'mixed'
  return isUtf8(bytes) ? undefined : 'legacy'
}
