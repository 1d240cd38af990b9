import { stripVTControlCharacters } from 'node:util'
import { clip } from '../base/phrases.js'
import type { Redactor } from '../redact/redactor.js'

// eslint-disable-next-line no-control-regex
const UNSEEN = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g

/**
 * Cleans and cuts text from the redacted stream. Taking out colour codes can put a secret back together,
 * so text is redacted again after that and before any cut: half a secret would be missed.
 */
export class Scissors {
  private readonly redactor: Redactor

  constructor(redactor: Redactor) {
    this.redactor = redactor
  }

  clean(text: string): string {
    const lines = stripVTControlCharacters(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    return this.redactor.streamed(lines.replace(UNSEEN, ''))
  }

  /** Cleans the texts of a JSON value that is redacted already. */
  cleanAll<T>(value: T): T {
    const clean = (_: string, item: unknown): unknown =>
      typeof item === 'string' ? this.cleanIfNeeded(item) : item
    return JSON.parse(JSON.stringify(value, clean)) as T
  }

  /** Keeps the start. Short text is left for `clean`, since most of a flood is dropped unread. */
  start(text: string, length: number): string {
    return text.length <= length ? text : detached(clip(this.cleanIfNeeded(text), length))
  }

  /** Keeps the start and the end, where a command says how it went, and says how much is missing. */
  ends(text: string, length: number): string {
    if (text.length <= length) return text
    const whole = this.cleanIfNeeded(text)
    if (whole.length <= length) return detached(whole)
    const head = whole.slice(0, length / 2).replace(/\n.{0,200}$|[\ud800-\udbff]$/, '')
    const tail = whole.slice(-length / 2).replace(/^.{0,200}\n|^[\udc00-\udfff]/, '')
    const missing = whole.length - head.length - tail.length
    return detached(`${head}\n[… ${missing} characters cut …]\n${tail}`)
  }

  private cleanIfNeeded(text: string): string {
    return text.search(UNSEEN) === -1 ? text : this.clean(text)
  }
}

/** A copy, because a slice would keep the whole of its parent in memory. */
function detached(text: string): string {
  return Buffer.from(text).toString()
}
