// A diff shows only so much of a line, and the part that it shows has to be the part that changed.
import { diffChars } from 'diff'

const CONTEXT_CHARACTERS = 40
/** Past this many changed characters, matching the rest would take quadratic time. */
const MOST_CHANGED_CHARACTERS = 200

/** In each block of changed lines, pairs the lines longer than `length` and leaves out what both of a pair share. */
export function withLongLinesShortened(lines: string[], length: number): string[] {
  const shortened = [...lines]
  let removed: number[] = []
  for (const [index, line] of lines.entries()) {
    if (!/^[-+]/.test(line)) removed = []
    else if (line.length <= length) continue
    else if (line.startsWith('-')) removed.push(index)
    else {
      const partner = removed.shift()
      if (partner === undefined) continue
      const parts = partsOfChange(lines[partner]?.slice(1) ?? '', line.slice(1))
      const side = (omitted: 'added' | 'removed'): string =>
        parts.map((part) => (part[omitted] ? '' : textOf(part))).join('')
      shortened[partner] = `-${side('added')}`
      shortened[index] = `+${side('removed')}`
    }
  }
  return shortened
}

interface Part {
  value: string
  added?: boolean
  removed?: boolean
}

function partsOfChange(before: string, after: string): Part[] {
  let start = 0
  while (start < before.length && before[start] === after[start]) start++
  // Half of a character that takes two code units cannot be shown.
  if (/[\ud800-\udbff]/.test(before[start - 1] ?? '')) start--
  const [old, fresh] = [before.slice(start), after.slice(start)]
  const rest = diffChars(old, fresh, { maxEditLength: MOST_CHANGED_CHARACTERS }) ?? [
    { value: old, removed: true },
    { value: fresh, added: true },
  ]
  return [{ value: before.slice(0, start) }, ...rest]
}

function textOf({ value, added, removed }: Part): string {
  if (added || removed || value.length <= 3 * CONTEXT_CHARACTERS) return value
  const head = value.slice(0, CONTEXT_CHARACTERS).replace(/[\ud800-\udbff]$/, '')
  const tail = value.slice(-CONTEXT_CHARACTERS).replace(/^[\udc00-\udfff]/, '')
  return `${head}[… ${value.length - head.length - tail.length} unchanged characters …]${tail}`
}
