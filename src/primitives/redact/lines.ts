import type { Redactor } from './redactor.js'

const NUMBER = /-?\d[\d.e+-]*/gi
const CHUNK_CHARACTERS = 1e6

/** Like `redactJsonLine`, it gives back the same buffer where there is no secret. */
export function redactTextLine(line: Buffer, redactor: Redactor): Buffer {
  const text = line.toString()
  const redacted = redactor.text(text)
  return redacted === text ? line : Buffer.from(redacted)
}

/** Rewrites only the strings and numbers that hold a secret, so the line stays valid and otherwise as it was. */
export function redactJsonLine(line: Buffer, redactor: Redactor): Buffer {
  // One character for each byte, so that a place in the text is the same place in the line.
  const text = line.toString('latin1')
  const parts: Buffer[] = []
  let copied = 0
  for (let start = 0, isString = false; start < text.length; isString = !isString) {
    const end = nextQuote(text, start)
    const redacted = isString
      ? redactString(line.toString('utf8', start - 1, end + 1), redactor)
      : redactNumbers(text.slice(start, end), redactor)
    if (redacted) {
      parts.push(line.subarray(copied, start), ...redacted)
      copied = end
    }
    start = end + 1
  }
  return parts.length === 0 ? line : Buffer.concat([...parts, line.subarray(copied)])
}

/** In chunks, so that the heap never holds one more copy of a huge string. */
function redactString(json: string, redactor: Redactor): Buffer[] | undefined {
  const value = JSON.parse(json) as string
  const redacted = redactor.text(value)
  if (redacted === value) return undefined
  const chunks: Buffer[] = []
  for (let at = 0; at < redacted.length; at += CHUNK_CHARACTERS)
    chunks.push(Buffer.from(JSON.stringify(redacted.slice(at, at + CHUNK_CHARACTERS)).slice(1, -1)))
  return chunks
}

function redactNumbers(json: string, redactor: Redactor): Buffer[] | undefined {
  const masked = json.replace(NUMBER, (digits) => {
    const value = String(Number(digits)) === digits ? Number(digits) : digits
    const redacted = redactor.value(value)
    return redacted === value ? digits : JSON.stringify(redacted)
  })
  return masked === json ? undefined : [Buffer.from(masked)]
}

/** The next one that is not escaped, or else the end. */
function nextQuote(text: string, from: number): number {
  for (let at = text.indexOf('"', from); at !== -1; at = text.indexOf('"', at + 1)) {
    let first = at
    while (text[first - 1] === '\\') first--
    if ((at - first) % 2 === 0) return at
  }
  return text.length
}
