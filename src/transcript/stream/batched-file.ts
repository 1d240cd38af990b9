import { createWriteStream, openSync, type WriteStream } from 'node:fs'
import { finished } from 'node:stream/promises'

const BATCH_BYTES = 1024 * 1024
const MOST_BATCHES_WAITING = 12

/** Gathers small writes in reused buffers, and writes them in order off the main thread. */
export class BatchedFile {
  private readonly stream: WriteStream
  private readonly done: Promise<void>
  private readonly spares: Buffer[] = []
  private readonly waiting: Promise<void>[] = []
  private batch: Buffer = Buffer.allocUnsafeSlow(BATCH_BYTES)
  private length = 0

  constructor(path: string) {
    this.stream = createWriteStream(path, { fd: openSync(path, 'w') })
    this.done = finished(this.stream)
    // A failure is reported by `close`.
    this.done.catch(() => {})
  }

  /** Set while the disk is behind. A writer that waits for it keeps the memory bounded. */
  get backlog(): Promise<void> | undefined {
    return this.waiting.at(-MOST_BATCHES_WAITING)
  }

  write(bytes: Uint8Array): void {
    while (this.length + bytes.length > BATCH_BYTES) {
      const room = BATCH_BYTES - this.length
      this.write(bytes.subarray(0, room))
      this.flush()
      bytes = bytes.subarray(room)
    }
    this.batch.set(bytes, this.length)
    this.length += bytes.length
  }

  flush(): void {
    const { batch, length } = this
    if (length === 0) return
    this.batch = this.spares.pop() ?? Buffer.allocUnsafeSlow(BATCH_BYTES)
    this.length = 0
    const written = new Promise((resolve) => this.stream.write(batch.subarray(0, length), resolve))
    this.waiting.push(
      written.then(() => {
        this.spares.push(batch)
        void this.waiting.shift()
      }),
    )
  }

  /** Rejects if any write failed, as on a full disk. */
  close(): Promise<void> {
    this.flush()
    this.stream.end()
    return this.done
  }
}
