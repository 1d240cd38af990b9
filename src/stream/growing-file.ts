import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { isObject, parseOrUndefined } from '../base/json.js'
import { LineSplitter } from './lines.js'

const CHUNK_BYTES = 256 * 1024

/** Reads a file's lines as they are appended. It is polled, since watching fails on mounts and on a path not yet made. */
export class GrowingFile {
  private readonly path: string
  private splitter = new LineSplitter()
  private position = 0
  private inode: number | undefined

  constructor(path: string) {
    this.path = path
  }

  get exists(): boolean {
    return this.inode !== undefined
  }

  get endsMidLine(): boolean {
    return this.splitter.peek().toString().trim() !== ''
  }

  /** Starts again from the top if the file was emptied or swapped for another. */
  wasReplaced(): boolean {
    const stats = statSync(this.path, { throwIfNoEntry: false })
    if (!stats) return false
    const wasReplaced = this.exists && (stats.ino !== this.inode || stats.size < this.position)
    this.inode = stats.ino
    if (wasReplaced) [this.position, this.splitter] = [0, new LineSplitter()]
    return wasReplaced
  }

  *newLines(): Generator<string> {
    if ((statSync(this.path, { throwIfNoEntry: false })?.size ?? 0) <= this.position) return
    const descriptor = openSync(this.path, 'r')
    try {
      for (let length = 1; length > 0; this.position += length) {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
        length = readSync(descriptor, chunk, 0, CHUNK_BYTES, this.position)
        yield* this.splitter
          .push(chunk.subarray(0, length))
          .map((line) => line.toString().trim())
          .filter(Boolean)
      }
    } finally {
      closeSync(descriptor)
    }
    // The last line may never get its newline.
    if (isObject(parseOrUndefined(this.splitter.peek().toString().trim())))
      yield this.splitter.take().toString().trim()
  }
}
