// What an edit changed, as lines to show and as counts.
import { structuredPatch } from 'diff'
import { detached } from '../../primitives/detached.js'
import { clip, count } from '../../primitives/phrases.js'
import type { EditResult, Hunk, Texts } from '../stream/decode-edit.js'
import { withLongLinesShortened } from './long-lines.js'
import type { Change } from './story.js'

/** Past this many changed lines an edit is a rewrite, and matching its lines would take quadratic time. */
const MOST_CHANGED_LINES = 500
const CONTEXT_LINES = 3
const SHOWN = { lines: 500, characters: 20_000, lineCharacters: 2000 }

interface Diff {
  /** Lines that start with `+`, `-` or a space. Any other line is a remark of ours. */
  text: string
  /** Both count the lines that were cut from `text` too. */
  added: number
  removed: number
  /** Set where no line looks different. */
  scope?: Change['scope']
}

type Clean = (text: string) => string

/** From the call alone, which does not say where in the file its text stands. */
export function requestedDiff({ before, after }: Texts, clean: Clean): Diff {
  const texts = { before: clean(before), after: clean(after) }
  return diffOf(hunksBetween(texts, Infinity)?.[0]?.lines ?? rewritten(texts))
}

/** Undefined where the result does not tell what the file held. `firstLine` is where its texts start in the file. */
export function appliedDiff(
  { texts: given, hunks: reported }: EditResult,
  clean: Clean,
  firstLine = 1,
): Diff | undefined {
  const texts = given && { before: clean(given.before), after: clean(given.after) }
  const hunks =
    (texts && hunksBetween(texts, CONTEXT_LINES)) ??
    reported?.map(({ newStart, lines }) => ({
      newStart,
      lines: lines.map((line) => clean(line).replaceAll('\n', '')),
    }))
  const lines =
    hunks?.flatMap(({ newStart, lines }) => [`@@ line ${newStart + firstLine - 1}`, ...lines]) ??
    (texts && rewritten(texts))
  return (
    lines && { ...diffOf(lines), scope: given && lines.length === 0 ? invisibleChange(given) : undefined }
  )
}

/** Claude Code reports the old text with LF line endings whatever it had, so only the new ones are known. */
function invisibleChange({ before, after }: Texts): Change['scope'] {
  if (after.includes('\r\n')) return 'crlf'
  const old = before.replaceAll('\r\n', '\n')
  if (old === after) return 'lf'
  if (ended(old) !== ended(after)) return 'control-characters'
  return after.endsWith('\n') ? 'final-newline-added' : 'final-newline-removed'
}

function hunksBetween({ before, after }: Texts, context: number): Hunk[] | undefined {
  if (!before || !after) return undefined
  const options = { context, maxEditLength: MOST_CHANGED_LINES }
  return structuredPatch('', '', ended(before), ended(after), '', '', options)?.hunks
}

function rewritten({ before, after }: Texts): string[] {
  const signed = (sign: string, text: string): string[] =>
    ended(text)
      .split('\n')
      .slice(0, -1)
      .map((line) => sign + line)
  return signed('-', before).concat(signed('+', after))
}

function ended(text: string): string {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`
}

function diffOf(whole: string[]): Diff {
  const lines = withLongLinesShortened(whole, SHOWN.lineCharacters)
  const signed = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length
  const head = halfOfShown(lines)
  const tail = halfOfShown(lines.slice(head.length).reverse()).reverse()
  const missing = lines.length - head.length - tail.length
  const notice = missing > 0 ? [`[… ${count(missing, 'line')} cut …]`] : []
  return {
    text: detached([...head, ...notice, ...tail].join('\n')),
    added: signed('+'),
    removed: signed('-'),
  }
}

function halfOfShown(lines: string[]): string[] {
  let room = SHOWN.characters / 2
  return lines
    .slice(0, SHOWN.lines / 2)
    .map((line) => clip(line, SHOWN.lineCharacters))
    .filter((line) => (room -= line.length) >= 0)
}
