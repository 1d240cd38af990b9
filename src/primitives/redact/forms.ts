import { viewsOf } from './view.js'

export const SHORTEST_PART = 6

/** What `base64` and `fold` put into a secret, and what YAML adds to that. */
export const LINE_WRAP = /[\r\n]+[ \t]*/g
/** A form writes a space as `+`, and Markdown makes one space of many. */
export const SPACING = /[\s+]+/g

/** A secret of several lines is also caught line by line. */
export function secretPartsOf(secret: string): string[] {
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim())
  const parts = lines.length > 1 ? lines.filter((line) => line.length >= SHORTEST_PART) : lines
  return [...new Set([...parts, lines.join('')])].filter(Boolean)
}

/** The spellings that no view of a text undoes. Where a secret looks escaped itself, a view undoes too much. */
export function spellingsOf(part: string): string[] {
  const requoted = [part, part.replaceAll('`', "'"), part.replaceAll("'", "'\\''")]
  const decoded = [...new Set(requoted)].flatMap(viewsOf).map(({ text }) => text.replace(LINE_WRAP, ''))
  return [...new Set([...requoted, ...decoded.filter((text) => text.trim().length >= SHORTEST_PART)])]
}

/** At each of the three alignments, the characters that depend on the secret alone. */
export function base64Forms(part: string): string[] {
  return [0, 1, 2].flatMap((shift) => {
    const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(part)])
    const [start, end] = [Math.ceil((shift * 8) / 6), Math.floor((bytes.length * 8) / 6)]
    const encodings = end - start < SHORTEST_PART ? [] : (['base64', 'base64url'] as const)
    return encodings.map((encoding) => bytes.toString(encoding).slice(start, end))
  })
}
