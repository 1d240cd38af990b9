import { createScanner } from 'jsonc-parser'
import { isObject } from '../base/json.js'
import { formsOf, jsonEscaped } from './forms.js'
import { Sieve } from './sieve.js'

const MASK = '***'

type Range = [start: number, end: number]

export class Redactor {
  /** How many characters one secret can span, line breaks included. */
  reach = 0
  private readonly secrets = new Set<string>()
  private forms: string[] = []
  private sieve = new Sieve([])

  constructor(secrets: string[]) {
    this.add(secrets)
  }

  add(secrets: string[]): void {
    const fresh = [...new Set(secrets)].filter((secret) => secret && !this.secrets.has(secret))
    if (fresh.length === 0) return
    for (const secret of fresh) this.secrets.add(secret)
    this.forms = [...new Set([...this.forms, ...fresh.flatMap(formsOf)])]
    this.reach = 2 * this.forms.reduce((longest, form) => Math.max(longest, form.length), 0)
    this.sieve = new Sieve([...new Set(this.forms.flatMap(telltales))].map((text) => Buffer.from(text)))
  }

  text(text: string): string {
    return this.pieces([text]).join('')
  }

  /** Redacts pieces as the one text that they spell, and keeps them apart. */
  pieces(pieces: string[]): string[] {
    const whole = pieces.join('')
    const ranges = this.find(whole)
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

  value<T>(value: T): T {
    if (typeof value === 'string') return this.text(value) as T
    if (typeof value === 'number') return (this.secrets.has(String(value)) ? MASK : value) as T
    if (Array.isArray(value)) return value.map((item: unknown) => this.value(item)) as T
    if (!isObject(value)) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [this.text(key), this.value(item)]),
    ) as T
  }

  /** A quick test, exact for text escaped as `JSON.stringify` does it. */
  mayHoldSecret(line: Buffer): boolean {
    return this.sieve.matches(line)
  }

  /** Rewrites only the tokens that hold a secret, so the line stays valid and otherwise as it was. */
  json(json: string): string {
    const scanner = createScanner(json, true)
    let [result, copied] = ['', 0]
    for (scanner.scan(); scanner.getTokenLength() > 0; scanner.scan()) {
      const [start, token] = [scanner.getTokenOffset(), scanner.getTokenValue()]
      const isSecretNumber = /[\d-]/.test(json.charAt(start)) && this.secrets.has(token)
      const redacted = json[start] === '"' || isSecretNumber ? this.text(token) : token
      if (redacted === token) continue
      result += json.slice(copied, start) + JSON.stringify(redacted)
      copied = start + scanner.getTokenLength()
    }
    return result + json.slice(copied)
  }

  /** Looks past line breaks, because `base64` wraps its output. The ranges are sorted and apart. */
  private find(text: string): Range[] {
    const unwrapped = text.replace(/[\r\n]/g, '')
    const found: Range[] = []
    for (const form of this.forms) {
      for (let at = unwrapped.indexOf(form); at !== -1; at = unwrapped.indexOf(form, at + form.length)) {
        found.push([at, at + form.length])
      }
    }
    let [position, seen] = [-1, -1]
    const inText = (index: number): number => {
      while (seen < index) if (!'\r\n'.includes(text.charAt(++position))) seen++
      return position
    }
    return merged(found).map(([start, end]) => [inText(start), inText(end - 1) + 1])
  }
}

/** Both halves of a form's tail: a line break, which comes every 64 or 76 characters, spoils at most one. */
function telltales(form: string): string[] {
  const tail = [...form].slice(-48)
  const middle = tail.length >> 1
  const parts = tail.length < 12 ? [tail] : [tail.slice(0, middle), tail.slice(middle)]
  return parts.map((part) => part.join('')).flatMap((part) => [part, jsonEscaped(part)])
}

function merged(ranges: Range[]): Range[] {
  const result: Range[] = []
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1)
    if (last && start < last[1]) last[1] = Math.max(last[1], end)
    else result.push([start, end])
  }
  return result
}
