import { MAX_LINE_LEVELS, MAX_LINE_VALUES, pastLimit } from './limits.js'

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}')

/** Finds where one JSON object ends without building it, so that one past the limits is refused before it is parsed. */
export class Brackets {
  private levels = 0
  private values = 0
  private isInString = false
  private isEscaped = false

  /** The index after the closing bracket, or -1 if it is still to come. */
  findEnd(bytes: Buffer, start = 0): number {
    for (let at = start; at < bytes.length; at++) {
      const byte = bytes[at]
      if (this.isInString) {
        this.isInString = this.isEscaped || byte !== QUOTE
        this.isEscaped = !this.isEscaped && byte === BACKSLASH
      } else if (byte === QUOTE) {
        this.isInString = true
      } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        if (--this.levels === 0) return at + 1
      } else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
        if (byte !== COMMA && ++this.levels > MAX_LINE_LEVELS) throw pastLimit('levels')
        if (++this.values > MAX_LINE_VALUES) throw pastLimit('values')
      }
    }
    return -1
  }
}
