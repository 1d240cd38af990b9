import { closeSync, openSync, writeFileSync } from 'node:fs'

const BATCH_BYTES = 256 * 1024

/** Gathers small writes in one reused buffer. Writing synchronously is what holds a fast CLI back. */
export class BatchedFile {
  private readonly descriptor: number
  private readonly batch = Buffer.allocUnsafe(BATCH_BYTES)
  private length = 0

  constructor(path: string) {
    this.descriptor = openSync(path, 'w')
  }

  write(bytes: Uint8Array): void {
    if (this.length + bytes.length > BATCH_BYTES) this.flush()
    if (bytes.length > BATCH_BYTES) return writeFileSync(this.descriptor, bytes)
    this.batch.set(bytes, this.length)
    this.length += bytes.length
  }

  flush(): void {
    const pending = this.batch.subarray(0, this.length)
    this.length = 0
    if (pending.length > 0) writeFileSync(this.descriptor, pending)
  }

  close(): void {
    this.flush()
    closeSync(this.descriptor)
  }
}
