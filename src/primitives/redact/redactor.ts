import { isObject } from '../json.js'
import { Finder, SHORT_CHARACTERS, type Found } from './finder.js'
import type { Range } from './view.js'

const MASK = '***'

export interface Secret {
  value: string
  /** The name of its variable or input, or else its kind. */
  label: string
}

export class Redactor {
  private readonly finder = new Finder()
  private readonly labels = new Map<string, string>()

  constructor(secrets: (Secret | string)[]) {
    this.add(secrets)
  }

  /** How many characters one secret can span. */
  get reach(): number {
    return this.finder.reach
  }

  add(secrets: (Secret | string)[]): void {
    for (const secret of secrets) {
      const { value, label } = typeof secret === 'string' ? { value: secret, label: 'a credential' } : secret
      if (!value || this.labels.has(value)) continue
      this.labels.set(value, label)
      this.finder.learn(value, label)
    }
  }

  text(text: string): string {
    return this.pieces([text])[0] ?? ''
  }

  /**
   * Redacts pieces as the one text that they spell, and keeps them apart. A secret that starts in the last `open`
   * characters may have more to come, and is left for a later call.
   */
  pieces(pieces: string[], open = 0): string[] {
    const whole = pieces.join('')
    const ranges = merged(this.finder.find(whole)).filter(([start]) => start < whole.length - open)
    if (ranges.length === 0) return pieces
    let [at, end, next] = [0, 0, 0]
    return pieces.map((piece) => {
      let kept = ''
      end += piece.length
      for (let range; (range = ranges[next]) && range[0] < end; next++) {
        kept += whole.slice(at, range[0]) + MASK
        at = range[1]
      }
      kept += whole.slice(at, end)
      at = Math.max(at, end)
      return kept
    })
  }

  /** A number counts only if the whole of it is a secret. */
  value<T>(value: T): T {
    if (typeof value === 'string') return this.text(value) as T
    if (typeof value === 'number') return (this.labels.has(String(value)) ? MASK : value) as T
    if (Array.isArray(value)) return value.map((item: unknown) => this.value(item)) as T
    if (!isObject(value)) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [this.text(key), this.value(item)]),
    ) as T
  }

  /** Names the secrets that `value` would replace. */
  labelsIn(value: unknown): string[] {
    const labels: string[] = []
    let lastLong = ''
    const search = (item: unknown): void => {
      const label = typeof item === 'number' && this.labels.get(String(item))
      if (label) labels.push(label)
      else if (Array.isArray(item)) item.forEach(search)
      else if (isObject(item))
        for (const key in item) {
          search(key)
          search(item[key])
        }
      // The CLI writes a tool's output twice in one event.
      else if (typeof item === 'string' && item !== lastLong) {
        for (const { label } of this.finder.find(item)) labels.push(label)
        if (item.length > SHORT_CHARACTERS) lastLong = item
      }
    }
    search(value)
    return [...new Set(labels)]
  }
}

/** Sorted and apart. */
function merged(found: Found[]): Range[] {
  const result: Range[] = []
  for (const [start, end] of found.map(({ range }) => range).sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1)
    if (last && start < last[1]) last[1] = Math.max(last[1], end)
    else result.push([start, end])
  }
  return result
}
