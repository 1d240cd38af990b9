// Nearly every line of a stream holds no secret. This says so from its bytes, without reading it in every view.
import { isAscii } from 'node:buffer'
import { SHORTEST_RUN, TOKEN_START, URL_PASSWORD } from './shapes.js'
import { Sieve } from './sieve.js'
import { INVISIBLE } from './view.js'

/** A control character, in JSON and plain; an escaped `@`; a private key. */
const ALWAYS_SUSPECT = ['u00', '\x1b', '%40', 'PRIVATE KEY-----', 'PRIVATE KEY BLOCK']
const IS_IN_TOKEN = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/[\w+/-]/.test(String.fromCharCode(byte))),
)
/** How far before its long run the start of a token may stand. */
const LEAD_BYTES = 64
const AT_SIGN = 0x40

export class QuickTest {
  private readonly sieve: Sieve

  constructor(forms: string[]) {
    const needles = new Set([...ALWAYS_SUSPECT, ...forms.flatMap(telltales)])
    this.sieve = new Sieve([...needles].map((text) => Buffer.from(text)))
  }

  /** For text that is plain, or escaped as `JSON.stringify` does it. */
  suspects(bytes: Buffer): boolean {
    return (
      this.sieve.matches(bytes) ||
      hasTokenStart(bytes) ||
      (bytes.includes(AT_SIGN) &&
        bytes.toString('latin1').replaceAll('\\\\', '').search(URL_PASSWORD) !== -1) ||
      (!isAscii(bytes) && INVISIBLE.test(bytes.toString()))
    )
  }
}

/**
 * An encoder leaves letters and digits alone, unless it escapes every byte. A line wrap, which comes every 64 or 76
 * characters, spoils at most one half of a form's tail.
 */
function telltales(form: string): string[] {
  const word = form
    .split(/[^a-z\d]+/i)
    .reduce((longest, each) => (each.length > longest.length ? each : longest))
  const escaped = Buffer.from(form).toString('hex', 0, 8).replace(/../g, '%$&')
  const plain = halvesOf(form).flatMap((half) => [half, JSON.stringify(half).slice(1, -1)])
  return [...halvesOf(word), ...plain, escaped, escaped.toUpperCase()]
}

function halvesOf(text: string): string[] {
  const tail = [...text].slice(-48)
  const middle = tail.length >> 1
  return (tail.length < 12 ? [tail] : [tail.slice(0, middle), tail.slice(middle)]).map((half) =>
    half.join(''),
  )
}

function hasTokenStart(bytes: Buffer): boolean {
  for (let start, end = 0; (start = nextLongRun(bytes, end)) !== -1;) {
    end = start + SHORTEST_RUN
    while (end < bytes.length && IS_IN_TOKEN[bytes[end]!] === 1) end++
    const around = bytes.toString('latin1', Math.max(0, start - LEAD_BYTES), end)
    if (TOKEN_START.test(around.replaceAll('\\', ''))) return true
  }
  return false
}

/** Reads each candidate from its end, so that one byte that is in no token rules out all before it. */
function nextLongRun(bytes: Buffer, from: number): number {
  const [isInToken, run] = [IS_IN_TOKEN, SHORTEST_RUN]
  for (let start = from, last = bytes.length - run; start <= last;) {
    let at = start + run - 1
    while (isInToken[bytes[at]!] === 1) if (at-- === start) return start
    start = at + 1
  }
  return -1
}
