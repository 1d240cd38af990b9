// The events of `--include-partial-messages`.
import { isObject, type JsonObject } from '../../primitives/json.js'
import type { EventBody } from './event.js'

const DELTA_FIELDS = ['text', 'thinking', 'partial_json']

export function decodePartial(partial: unknown): EventBody {
  if (!isObject(partial)) return { kind: 'other' }
  const { delta, type } = partial
  const text = isObject(delta) && DELTA_FIELDS.map((field) => delta[field]).find(Boolean)
  if (typeof text === 'string') return { kind: 'delta', text }
  return { kind: type === 'message_start' || type === 'message_stop' ? 'message-edge' : 'other' }
}

/** The same `delta` line with another text. */
export function withDeltaText(line: string, text: string): string {
  const wire = JSON.parse(line) as { event: { delta: JsonObject } }
  const { delta } = wire.event
  for (const field of DELTA_FIELDS) if (typeof delta[field] === 'string') delta[field] = text
  return JSON.stringify(wire)
}
