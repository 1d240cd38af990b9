// The CLI cuts long output wherever its limit falls, which can be inside a secret.
import { SHORTEST_PART } from './forms.js'
import type { Range } from './view.js'

/** A text this long may have been cut at its end without a notice. */
const LONG_CHARACTERS = 1000
const NOTICE_CHARACTERS = 200
const NOTICE_WORDS = ['truncated', 'TRUNCATED', '</persisted-output>']
/** As in `... [20 characters truncated] ...`, `(truncated)` and `...</persisted-output>`. */
const NOTICE_START = /(?:\.{3}|…)? ?[[(][^[\]()]{0,40}$|\.{3} ?$/
const NOTICE_END = /^[^\])]*[\])](?: ?\.{3})?/

/** Where something may have been taken out of a text that has no line breaks. Each range covers the notice. */
export function cutsIn(text: string): Range[] {
  const cuts = NOTICE_WORDS.flatMap((word) => placesOf(word, text)).flatMap((index): Range[] => {
    const start = NOTICE_START.exec(text.slice(Math.max(0, index - NOTICE_CHARACTERS), index))?.[0]
    const end = NOTICE_END.exec(text.slice(index, index + NOTICE_CHARACTERS))?.[0] ?? ''
    return start ? [[index - start.length, index + end.length]] : []
  })
  const ellipsis = ['…', '...'].find((each) => text.endsWith(each))
  if (ellipsis || text.length >= LONG_CHARACTERS)
    cuts.push([text.length - (ellipsis?.length ?? 0), text.length])
  return cuts
}

/** The start of `form` that stands just before a cut, and its end just after it. */
export function remainsOf(form: string, text: string, [from, to]: Range): Range[] {
  const remains: Range[] = []
  const before = text.slice(Math.max(0, from - form.length), from)
  const start = placesOf(form.slice(0, SHORTEST_PART), before).find((at) => form.startsWith(before.slice(at)))
  if (start !== undefined) remains.push([from - before.length + start, from])
  const after = text.slice(to, to + form.length)
  const tail = form.slice(-SHORTEST_PART)
  const end = placesOf(tail, after).findLast((at) => form.endsWith(after.slice(0, at + tail.length)))
  if (end !== undefined) remains.push([to, to + end + tail.length])
  return remains
}

function placesOf(part: string, text: string): number[] {
  const places: number[] = []
  for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + 1)) places.push(at)
  return places
}
