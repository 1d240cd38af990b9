import { MAX_LINE_BYTES, pastLimit } from './limits.js'

/** The pieces of a line or an event whose end is still to come. */
export class HeldBytes {
  private pieces: Buffer[] = []
  length = 0

  add(piece: Buffer): void {
    this.pieces.push(piece)
    this.length += piece.length
    if (this.length <= MAX_LINE_BYTES) return
    this.clear()
    throw pastLimit('size')
  }

  peek(most = this.length): Buffer {
    return Buffer.concat(this.pieces, Math.min(most, this.length))
  }

  take(): Buffer {
    const bytes = (this.pieces.length === 1 && this.pieces[0]) || this.peek()
    this.clear()
    return bytes
  }

  private clear(): void {
    this.pieces = []
    this.length = 0
  }
}
