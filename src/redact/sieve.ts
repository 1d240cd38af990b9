const GRAM = 4
/** One shorter needle would shrink the stride for all, so each of those gets a search of its own. */
const SHORTEST = 6

/**
 * Says in one pass whether bytes hold any of many needles. Every needle is at least `stride + 3` bytes long,
 * so it covers one of the four-byte groups that start `stride` apart, and only those groups are read.
 */
export class Sieve {
  private readonly stride: number
  private readonly isKnownHash = new Uint8Array(1 << 16)
  private readonly candidates = new Map<number, { needle: Buffer; offset: number }[]>()
  private readonly tooShort: Buffer[]

  constructor(needles: Buffer[]) {
    this.tooShort = needles.filter((needle) => needle.length < SHORTEST)
    const long = needles.filter((needle) => needle.length >= SHORTEST)
    this.stride = long.reduce((shortest, needle) => Math.min(shortest, needle.length), 64) - GRAM + 1
    for (const needle of long) {
      for (let offset = 0; offset < this.stride; offset++) {
        const gram = needle.readInt32LE(offset)
        this.isKnownHash[hash(gram)] = 1
        this.candidates.set(gram, [...(this.candidates.get(gram) ?? []), { needle, offset }])
      }
    }
  }

  matches(bytes: Buffer): boolean {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    for (let at = 0; (at = this.nextKnown(view, at)) !== -1; at += this.stride)
      if (this.confirms(bytes, at)) return true
    // A search stops at each byte like the one that it starts with, and a digit is rarer than a letter.
    return this.tooShort.some(
      (needle) => (isLetter(needle[0]) ? bytes.lastIndexOf(needle) : bytes.indexOf(needle)) !== -1,
    )
  }

  private nextKnown(view: DataView, from: number): number {
    const { stride, isKnownHash } = this
    for (let at = from, last = view.byteLength - GRAM; at <= last; at += stride)
      if (isKnownHash[hash(view.getInt32(at, true))] === 1) return at
    return -1
  }

  private confirms(bytes: Buffer, at: number): boolean {
    return (this.candidates.get(bytes.readInt32LE(at)) ?? []).some(
      ({ needle, offset }) =>
        at >= offset && needle.equals(bytes.subarray(at - offset, at - offset + needle.length)),
    )
  }
}

function hash(gram: number): number {
  return Math.imul(gram, 0x9e3779b1) >>> 16
}

function isLetter(byte = 0): boolean {
  return byte >= 0x61 && byte <= 0x7a
}
