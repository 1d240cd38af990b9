import type { Redactor } from './redactor.js'

const [QUOTE, BACKSLASH] = [0x22, 0x5c]
const LONGEST_ESCAPE = '\\u0000'.length
const NUMBER = /-?\d[\d.e+-]*/gi

interface Coding {
  read(bytes: Buffer): string
  write(text: string): Buffer
}

const PLAIN: Coding = { read: (bytes) => bytes.toString(), write: (text) => Buffer.from(text) }
const JSON_STRING: Coding = {
  read: (bytes) => JSON.parse(`"${bytes.toString()}"`) as string,
  write: (text) => Buffer.from(JSON.stringify(text).slice(1, -1)),
}

/** Redacts the lines of a stream as bytes. It gives each back in parts, so that a huge line is never copied whole. */
export class LineRedactor {
  private readonly redactor: Redactor
  private readonly isForeign: boolean

  /** Other recorders escape characters that the CLI writes plainly, which can hide a secret from the quick test. */
  constructor(redactor: Redactor, isForeign: boolean) {
    this.redactor = redactor
    this.isForeign = isForeign
  }

  text(line: Buffer): Buffer[] {
    return this.inParts(line, PLAIN)
  }

  /** Rewrites only the strings and numbers that hold a secret, so the line stays valid and otherwise as it was. */
  json(line: Buffer): Buffer[] {
    if (line.length <= this.partBytes && !this.suspects(line)) return [line]
    const parts: Buffer[] = []
    let copied = 0
    for (let start = 0, isString = false; start < line.length; isString = !isString) {
      const end = nextQuote(line, start)
      const original = line.subarray(start, end)
      const redacted = isString ? this.inParts(original, JSON_STRING) : this.numbers(original)
      if (redacted[0] !== original) {
        parts.push(line.subarray(copied, start), ...redacted)
        copied = end
      }
      start = end + 1
    }
    return [...parts, line.subarray(copied)]
  }

  /** Escapes can make a secret several times as long in bytes. */
  private get partBytes(): number {
    return 8 * this.redactor.reach
  }

  private suspects(bytes: Buffer): boolean {
    const isUnusual = this.isForeign && (bytes.includes('\\u') || bytes.includes('\\/'))
    return isUnusual || this.redactor.mayHoldSecret(bytes)
  }

  private numbers(bytes: Buffer): Buffer[] {
    if (bytes.length < 4 || !this.redactor.mayHoldSecret(bytes)) return [bytes]
    const masked = (digits: string): string => {
      const value = String(Number(digits)) === digits ? Number(digits) : digits
      const redacted = this.redactor.value(value)
      return redacted === value ? digits : JSON.stringify(redacted)
    }
    return [Buffer.from(bytes.toString().replace(NUMBER, masked))]
  }

  /** Each part is read together with the next, for a secret that starts in one and ends in the other. */
  private inParts(bytes: Buffer, coding: Coding): Buffer[] {
    const parts: Buffer[] = []
    let [start, middle] = [0, cutBefore(bytes, this.partBytes)]
    let current = bytes.subarray(0, middle)
    let isChanged = false
    while (start < bytes.length) {
      const end = middle + cutBefore(bytes.subarray(middle), this.partBytes)
      let pair = [current, bytes.subarray(middle, end)]
      if (this.suspects(bytes.subarray(start, end))) {
        const texts = pair.map((part) => coding.read(part))
        const redacted = this.redactor.pieces(texts, texts[1]?.length)
        isChanged ||= redacted !== texts
        pair = pair.map((part, at) => (redacted[at] === texts[at] ? part : coding.write(redacted[at] ?? '')))
      }
      parts.push(...pair.splice(0, 1))
      ;[start, middle, current] = [middle, end, pair[0] ?? current]
    }
    return isChanged ? parts : [bytes]
  }
}

function isEscaped(bytes: Buffer, at: number): boolean {
  let first = at
  while (bytes[first - 1] === BACKSLASH) first--
  return (at - first) % 2 === 1
}

function nextQuote(bytes: Buffer, from: number): number {
  let at = bytes.indexOf(QUOTE, from)
  while (at !== -1 && isEscaped(bytes, at)) at = bytes.indexOf(QUOTE, at + 1)
  return at === -1 ? bytes.length : at
}

/** A place near `limit` that is inside neither a character nor an escape. */
function cutBefore(bytes: Buffer, limit: number): number {
  if (limit >= bytes.length) return bytes.length
  for (let at = limit; at > limit - LONGEST_ESCAPE; at--)
    if (bytes[at] === BACKSLASH) return isEscaped(bytes, at) ? at - 1 : at
  let at = limit
  while (at > limit - 3 && (bytes[at] ?? 0) >> 6 === 0b10) at--
  return at
}
