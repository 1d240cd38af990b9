// From one line of bytes to the events in it.
import { isAscii } from 'node:buffer'
import { isObject, parseOrUndefined, type JsonObject } from '../../primitives/json.js'
import { Brackets } from './brackets.js'
import { decodeEvent } from './decode.js'
import type { Event } from './event.js'

/** One event, or one piece of text, without its line end. */
export interface Line {
  bytes: Buffer
  event: Event
  /** The JSON that `event` was decoded from. */
  wire?: JsonObject
}

/** Below this size no shape of JSON can cost much, and looking twice at every line would slow a flood. */
const HARMLESS_BYTES = 100_000
const EVENT_FIELD = /"(subtype|session_id|is_error|mcp_servers|total_cost_usd|type)\\*"\s*:/
const NESTED_EVENT = /"type\\*"\s*:\s*\\*"(system|assistant|result)\\*"/

export function linesIn(bytes: Buffer): Iterable<Line> {
  const whole = eventIn(bytes)
  return whole ? [whole] : gluedIn(bytes)
}

/** A wrapper's message with no newline, a log's timestamp or `cat` can glue text and events together. */
function* gluedIn(bytes: Buffer): Generator<Line> {
  let [start, from] = [0, 0]
  for (let open; (open = bytes.indexOf('{"', from)) !== -1;) {
    from = new Brackets().findEnd(bytes, open)
    if (from === -1) break
    const line = eventIn(bytes.subarray(open, from))
    if (!line) continue
    yield* textIn(bytes.subarray(start, open))
    yield line
    start = from
  }
  yield* textIn(bytes.subarray(start))
}

export function eventIn(bytes: Buffer): Line | undefined {
  if (bytes.length > HARMLESS_BYTES) new Brackets().findEnd(bytes)
  const raw = bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8')
  // `trim` also takes the byte-order marks that joining files leaves behind.
  const text = raw.trim()
  const wire = text.startsWith('{') ? parseOrUndefined(text) : undefined
  if (!isObject(wire)) return undefined
  const isWrapping = !('type' in wire) && NESTED_EVENT.test(text)
  return {
    bytes: text.length === raw.length ? bytes : Buffer.from(text),
    event: isWrapping ? { kind: 'unreadable' } : decodeEvent(wire),
    wire: isWrapping ? undefined : wire,
  }
}

function* textIn(bytes: Buffer): Generator<Line> {
  const text = bytes.toString().trim()
  if (text.includes('\0')) throw new BinaryStream()
  if (!text) return
  const mayHoldEvent = /^\{\s*("|$)/.test(text) || EVENT_FIELD.test(text)
  const sessionId = /"session_id":\s*"([\w-]+)"/.exec(text)?.[1]
  yield {
    bytes: Buffer.from(text),
    event: mayHoldEvent ? { kind: 'unreadable', sessionId } : { kind: 'text', text },
  }
}

/** Nothing in an archive or in text of another encoding can be trusted to be whole, so reading ends there. */
export class BinaryStream extends Error {}
