import { Brackets } from './brackets.js'
import { HeldBytes } from './held-bytes.js'

/** Reads a JSON array of events, or one event that spans lines. */
export class DocumentReader {
  private readonly isArray: boolean
  private readonly onEvent: (oneLine: Buffer) => void
  private readonly held = new HeldBytes()
  private brackets: Brackets | undefined

  constructor(isArray: boolean, onEvent: (oneLine: Buffer) => void) {
    this.isArray = isArray
    this.onEvent = onEvent
  }

  /** What has come of the event that is being read. */
  get unfinished(): Buffer {
    return onOneLine(this.held.peek())
  }

  /** Takes bytes from after an array's `[`. Returns those that follow the document, once it has ended. */
  read(bytes: Buffer): Buffer | undefined {
    for (let at = 0; at < bytes.length;) {
      if (!this.brackets) {
        const character = String.fromCharCode(bytes[at++] ?? 0)
        if (/[\s,]/.test(character)) continue
        if (character !== '{') return bytes.subarray(character === ']' ? at : at - 1)
        this.brackets = new Brackets()
        at--
      }
      const end = this.brackets.findEnd(bytes, at)
      this.held.add(bytes.subarray(at, end === -1 ? undefined : end))
      if (end === -1) break
      this.brackets = undefined
      this.onEvent(onOneLine(this.held.take()))
      if (!this.isArray) return bytes.subarray(end)
      at = end
    }
    return undefined
  }
}

function onOneLine(bytes: Buffer): Buffer {
  return Buffer.from(bytes.toString().replace(/[\r\n]\s*/g, ''))
}
