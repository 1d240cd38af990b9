import { closeSync, openSync, readSync, statSync } from 'node:fs'

const CHUNK_BYTES = 256 * 1024

/** Reads a file's bytes as they are appended. It is polled, since watching fails on mounts and on a path not yet made. */
export class GrowingFile {
  private readonly path: string
  private position = 0
  private inode: number | undefined

  constructor(path: string) {
    this.path = path
  }

  get exists(): boolean {
    return this.inode !== undefined
  }

  /** Starts again from the top if the file was emptied or swapped for another. */
  wasReplaced(): boolean {
    const stats = statSync(this.path, { throwIfNoEntry: false })
    if (!stats) return false
    const wasReplaced = this.exists && (stats.ino !== this.inode || stats.size < this.position)
    this.inode = stats.ino
    if (wasReplaced) this.position = 0
    return wasReplaced
  }

  *newChunks(): Generator<Buffer> {
    if ((statSync(this.path, { throwIfNoEntry: false })?.size ?? 0) <= this.position) return
    const descriptor = openSync(this.path, 'r')
    try {
      for (let length = 1; length > 0; this.position += length) {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
        length = readSync(descriptor, chunk, 0, CHUNK_BYTES, this.position)
        yield chunk.subarray(0, length)
      }
    } finally {
      closeSync(descriptor)
    }
  }
}
