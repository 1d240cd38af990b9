import { stripControlCharacters } from '../../primitives/control-characters.js'
import { detached } from '../../primitives/detached.js'
import { clip } from '../../primitives/phrases.js'
import type { Redactor } from '../../primitives/redact/redactor.js'

/**
 * Cleans and cuts text from the redacted stream. Taking out colour codes can put a secret back together,
 * so text is redacted again after that and before any cut: half a secret would be missed.
 */
export class TextCleaner {
  private readonly redactor: Redactor

  constructor(redactor: Redactor) {
    this.redactor = redactor
  }

  clean(text: string): string {
    return this.redactor.text(stripControlCharacters(text))
  }

  /** Cleans the texts of a JSON value that is redacted already. */
  cleanAll<T>(value: T): T {
    const clean = (_: string, item: unknown): unknown =>
      typeof item === 'string' ? this.cleanIfNeeded(item) : item
    return JSON.parse(JSON.stringify(value, clean)) as T
  }

  /** Keeps the start. Short text is not cleaned yet, since a very long run drops most steps before they need it. */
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

  /** Redacts again only if there was something to take out. */
  cleanIfNeeded(text: string): string {
    const stripped = stripControlCharacters(text)
    return stripped === text ? text : this.redactor.text(stripped)
  }
}
