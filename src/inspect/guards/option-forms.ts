// The everyday ways to write a set of options: short or long, clustered, and in another order.
import type { Option } from './command.js'
import { PROGRAMS } from './programs.js'

/** Each item is an option with its value, or a cluster. */
export type Form = string[]

const LONGEST_PERMUTED_CLUSTER = 3

/** The forms do not depend on how the options were written, so the advised rules show no new gaps when they are rehearsed in turn. */
export function formsOf(program: string, written: Option[]): Form[] {
  // Backwards, which puts `-r` before `-f`, as people do.
  const options = written.toSorted((a, b) => (a.names.join() > b.names.join() ? -1 : 1))
  const form = (choose: (names: string[]) => string | undefined, separator = ' '): Form =>
    options.map(({ names, value }) => {
      const name = choose(names) ?? names[0] ?? ''
      return value === undefined ? name : name + (name.startsWith('--') ? separator : ' ') + value
    })
  const short = form((names) => names[0])
  const otherShort = form((names) => names.findLast(isLetter))
  const long = form((names) => names.at(-1))
  const attached = options.every(({ isKnown }) => isKnown) ? [form((names) => names.at(-1), '=')] : []
  const clusters = PROGRAMS.get(program)?.firstWordOption ? [] : [short, otherShort].flatMap(clustersOf)
  const forms =
    options.length === 1
      ? [long, short, otherShort, ...attached]
      : [...clusters, short, short.toReversed(), long, long.toReversed()]
  return [...new Map(forms.map((each) => [each.join(' '), each])).values()]
}

function clustersOf(form: Form): Form[] {
  const letters = form.filter(isLetter).map((name) => name.slice(1))
  if (letters.length < 2) return []
  const orders =
    letters.length > LONGEST_PERMUTED_CLUSTER ? [letters, letters.toReversed()] : permutations(letters)
  return orders.map((order) => [`-${order.join('')}`, ...form.filter((item) => !isLetter(item))])
}

function permutations(items: string[]): string[][] {
  if (items.length < 2) return [items]
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  )
}

function isLetter(name: string): boolean {
  return /^-[a-z]$/i.test(name)
}
