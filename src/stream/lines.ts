import { SetupError } from '../base/problem.js'

/** Real lines reach 21 MB, when Edit echoes a file. */
export const MAX_LINE_MEGABYTES = 128

const NEWLINE = 0x0a

/** Splits bytes into lines without decoding them. The lines lack their final `\n`. */
export class LineSplitter {
  private pending: Buffer[] = []
  private pendingBytes = 0

  push(chunk: Buffer): Buffer[] {
    const lines: Buffer[] = []
    let start = 0
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      this.hold(chunk.subarray(start, end))
      lines.push(this.take())
    }
    if (start < chunk.length) this.hold(chunk.subarray(start))
    return lines
  }

  /** What came after the last newline. */
  take(): Buffer {
    const line = this.peek()
    this.pending = []
    this.pendingBytes = 0
    return line
  }

  peek(): Buffer {
    const [only] = this.pending
    return only && this.pending.length === 1 ? only : Buffer.concat(this.pending, this.pendingBytes)
  }

  private hold(piece: Buffer): void {
    this.pending.push(piece)
    this.pendingBytes += piece.length
    if (this.pendingBytes <= MAX_LINE_MEGABYTES * 1e6) return
    this.take()
    throw new SetupError({
      title: `The stream has a line over the limit of ${MAX_LINE_MEGABYTES} MB`,
      fix: 'Keep the agent from editing or returning files of that size.',
    })
  }
}
