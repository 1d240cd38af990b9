const SHORTEST_PART = 6

export function jsonEscaped(text: string): string {
  return JSON.stringify(text).slice(1, -1)
}

/** Every spelling in which we look for a secret. A multi-line secret is also caught line by line. */
export function formsOf(secret: string): string[] {
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim())
  const parts = lines.length > 1 ? lines.filter((line) => line.length >= SHORTEST_PART) : lines
  return [...new Set([...parts, lines.join('')])].filter(Boolean).flatMap((part) => {
    const escaped = jsonEscaped(part)
    const ascii = escaped.replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
    const inUrl = encodeURIComponent(Buffer.from(part).toString())
    return [part, escaped, jsonEscaped(escaped), ascii, inUrl, ...base64Forms(part)]
  })
}

/** At each of the three alignments, the characters that depend on the secret alone. */
function base64Forms(secret: string): string[] {
  return [0, 1, 2].flatMap((shift) => {
    const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(secret)])
    const [start, end] = [Math.ceil((shift * 8) / 6), Math.floor((bytes.length * 8) / 6)]
    const encodings = end - start < SHORTEST_PART ? [] : (['base64', 'base64url'] as const)
    return encodings.map((encoding) => bytes.toString(encoding).slice(start, end))
  })
}
