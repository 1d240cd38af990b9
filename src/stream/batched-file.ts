import { closeSync, openSync, write, writeSync } from 'node:fs'
import { promisify } from 'node:util'

const BATCH_BYTES = 1024 * 1024

const writeOffThread = promisify(write)

/**
 * Gathers small writes in reused buffers. With spare buffers it writes off the main thread. Once they are all
 * in use it writes on the main thread, which holds a fast CLI back and so bounds the memory.
 */
export class BatchedFile {
  private readonly descriptor: number
  private readonly spares: Buffer[]
  private readonly writing = new Set<Promise<void>>()
  private batch: Buffer = Buffer.allocUnsafeSlow(BATCH_BYTES)
  private length = 0
  private position = 0
  private failure: unknown

  /** Writes off the thread can finish out of order, so a file that others follow gets no spares. */
  constructor(path: string, spareBuffers: number) {
    this.descriptor = openSync(path, 'w')
    this.spares = Array.from({ length: spareBuffers }, () => Buffer.allocUnsafeSlow(BATCH_BYTES))
  }

  write(bytes: Buffer): void {
    if (this.length + bytes.length < BATCH_BYTES) {
      this.batch.set(bytes, this.length)
      this.length += bytes.length
      return
    }
    for (let copied = 0; copied < bytes.length;) {
      const added = bytes.copy(this.batch, this.length, copied)
      copied += added
      this.length += added
      if (this.length === BATCH_BYTES) this.flush()
    }
  }

  flush(): void {
    const { batch, length, position } = this
    this.length = 0
    this.position += length
    const spare = this.spares.pop()
    if (!spare) return this.writeRest(batch, 0, length, position)
    this.batch = spare
    const writing = writeOffThread(this.descriptor, batch, 0, length, position)
      .then(({ bytesWritten }) => this.writeRest(batch, bytesWritten, length, position))
      .catch((error: unknown) => void (this.failure ??= error))
      .finally(() => {
        this.spares.push(batch)
        this.writing.delete(writing)
      })
    this.writing.add(writing)
  }

  /** Rejects if any write failed, as on a full disk. */
  async close(): Promise<void> {
    this.flush()
    await Promise.all(this.writing)
    closeSync(this.descriptor)
    if (this.failure) throw this.failure
  }

  private writeRest(batch: Buffer, from: number, to: number, position: number): void {
    try {
      while (from < to) from += writeSync(this.descriptor, batch, from, to - from, position + from)
    } catch (error) {
      this.failure ??= error
    }
  }
}
