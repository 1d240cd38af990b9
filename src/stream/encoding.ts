import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { DecodeStream } from 'encoding-sniffer'

/** Hands a saved stream over as UTF-8: PowerShell, for one, redirects to UTF-16. */
export async function readSaved(
  input: Readable,
  take: (chunk: Buffer) => Promise<void> | undefined,
): Promise<void> {
  await pipeline(input, new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 4 }), async (texts) => {
    for await (const text of texts) await take(Buffer.from(text as string))
  })
}
