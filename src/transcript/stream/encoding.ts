import { Writable, type Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { callbackify } from 'node:util'
import { DecodeStream } from 'encoding-sniffer'

/** Hands a saved stream over as UTF-8: PowerShell, for one, redirects to UTF-16. */
export function readSaved(
  input: Readable,
  take: (chunk: Buffer) => Promise<void> | undefined,
): Promise<void> {
  const write = callbackify(async (chunk: Buffer) => take(chunk))
  const output = new Writable({ write: (chunk: Buffer, _, done) => write(chunk, done) })
  return pipeline(input, new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 4 }), output)
}
