import { distance } from 'fastest-levenshtein'

/** Amounts under ten cents keep three decimals, and more where three would read as nothing. */
export function dollars(amount: number): string {
  if (amount === 0 || amount >= 0.1) return `$${amount.toFixed(2)}`
  return amount >= 0.0005 ? `$${amount.toFixed(3)}` : `$${Number(amount.toFixed(6))}`
}

export function atLeast(amount: number, isPartial: boolean): string {
  return `${isPartial ? 'at least ' : ''}${dollars(amount)}`
}

export function lastDays(days: number): string {
  return days === 1 ? 'last 24 hours' : `last ${days} days`
}

export function duration(ms: number): string {
  if (ms < 9950) return `${Number((ms / 1000).toFixed(1))} s`
  const seconds = Math.round(ms / 1000)
  if (seconds < 60) return `${seconds} s`
  const minutes = Math.floor(seconds / 60)
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`
}

// `toLocaleString` takes 20 ms to load its data.
export function grouped(amount: number): string {
  return amount.toFixed().replace(/\B(?=(\d{3})+$)/g, ',')
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`
}

/** Marks a name as code. Messages are plain text in which only backticks carry meaning. */
export function code(name: string): string {
  return `\`${name.replaceAll('`', "'")}\``
}

export function clip(text: string, length: number): string {
  if (text.length <= length) return text
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

export function someOf(names: readonly string[], most = 5, separator = ', '): string {
  const rest = names.length > most ? ` and ${names.length - most} more` : ''
  return names.slice(0, most).join(separator) + rest
}

/** The candidate that `typed` is a misspelling of, if any is close. */
export function nearest(
  typed: string,
  candidates: readonly string[],
  mostEdits = Math.max(2, typed.length / 5),
): string | undefined {
  const [best] = candidates
    .map((name) => ({ name, edits: distance(typed.toLowerCase(), name.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits)
  return best && best.edits <= mostEdits ? best.name : undefined
}

/** A sentence with a leading space, or nothing when no candidate is close. */
export function didYouMean(typed: string, candidates: readonly string[], mostEdits?: number): string {
  const meant = nearest(typed, candidates, mostEdits)
  return meant === undefined ? '' : ` Did you mean ${code(meant)}?`
}
