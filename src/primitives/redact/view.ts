// Other readings of a text, each of which can say where its characters came from.
import { CONTROL_CHARACTER, TERMINAL_CODE } from '../control-characters.js'

export type Range = [start: number, end: number]

const INVISIBLE = new RegExp(
  `[${CONTROL_CHARACTER.source.slice(1, -1)}\\p{Default_Ignorable_Code_Point}]`,
  'u',
)
const NOISE = new RegExp(`${TERMINAL_CODE.source}|${INVISIBLE.source}`, 'gu')

const PERCENT = /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/
const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|amp|lt|gt|quot|apos|nbsp);/
const BACKSLASHED = /\\(?:u[\da-f]{4}|x[\da-f]{2}|[nrt -/:-@[-`{-~])/
const ESCAPE = new RegExp([PERCENT, ENTITY, BACKSLASHED].map(({ source }) => source).join('|'), 'gi')
const NAMED: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&apos;': "'",
  '&nbsp;': ' ',
  '\\n': '\n',
  '\\r': '\r',
  '\\t': '\t',
}
/** Such as a URL, inside JSON, inside Markdown. */
const MOST_LAYERS = 3

export class View {
  readonly text: string
  /** Where a range of this text stands in the original. */
  readonly locate: (range: Range) => Range

  constructor(text: string, locate = (range: Range): Range => range) {
    this.text = text
    this.locate = locate
  }

  /** The same view, if the pattern changes nothing. */
  replace(pattern: RegExp, by: string | ((match: string) => string)): View {
    const replacement = typeof by === 'string' ? (): string => by : by
    const text = typeof by === 'string' ? this.text.replace(pattern, by) : this.text.replace(pattern, by)
    if (text === this.text) return this
    // Few views hold a secret, so the way back is worked out only when it is asked for.
    let origins: ReturnType<typeof originsOf> | undefined
    return new View(text, ([start, end]) => {
      origins ??= originsOf(this.text, pattern, replacement)
      return this.locate([origins.starts[start] ?? 0, origins.ends[end - 1] ?? 0])
    })
  }
}

/** The text as it is, without what a reader cannot see, and with each layer of escapes undone. */
export function viewsOf(text: string): View[] {
  let view = new View(text)
  const views = new Set([view, (view = withoutNoise(view))])
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    const decoded = view.replace(ESCAPE, unescaped)
    if (decoded === view) break
    views.add(decoded).add((view = withoutNoise(decoded)))
  }
  return [...views]
}

/** Every terminal code starts with an invisible character. */
function withoutNoise(view: View): View {
  return INVISIBLE.test(view.text) ? view.replace(NOISE, '') : view
}

function unescaped(escape: string): string {
  if (escape.startsWith('%')) return Buffer.from(escape.replaceAll('%', ''), 'hex').toString()
  const [, hex, decimal] = /^(?:\\[ux]|&#x)(\w+)|^&#(\d+)/i.exec(escape) ?? []
  const point = hex ? parseInt(hex, 16) : Number(decimal)
  if (point <= 0x10ffff) return String.fromCodePoint(point)
  return NAMED[escape] ?? (/^\\[^a-z]/i.test(escape) ? escape.slice(1) : escape)
}

/** For each character after the replacement, the range before it. No replacement makes a text longer. */
function originsOf(
  text: string,
  pattern: RegExp,
  replacement: (match: string) => string,
): Record<'starts' | 'ends', Int32Array> {
  const [starts, ends] = [new Int32Array(text.length), new Int32Array(text.length)]
  let [from, to] = [0, 0]
  const record = (start: number, end: number): void => {
    starts[to] = start
    ends[to++] = end
  }
  for (const { 0: match, index } of text.matchAll(pattern)) {
    while (from < index) record(from, ++from)
    from += match.length
    for (let left = replacement(match).length; left > 0; left--) record(index, from)
  }
  while (from < text.length) record(from, ++from)
  return { starts, ends }
}
