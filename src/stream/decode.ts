// With `decode-result.ts` and `decode-system.ts`, the only place that knows the stream's field names.
import * as z from 'zod'
import { isObject, listOf, maybe, maybeText, parseOrUndefined, type JsonObject } from '../plain/json.js'
import { decodeResult, decodeToolCall } from './decode-result.js'
import { decodeRetry, decodeSystem } from './decode-system.js'
import type { Event, EventBody } from './event.js'

const USER_LINE = Buffer.from('{"type":"user",')
const BULKY_BYTES = 2048
const DELTA_FIELDS = ['text', 'thinking', 'partial_json']

const block = z.object({
  type: z.string(),
  id: maybeText,
  name: maybeText,
  text: maybeText,
  input: z.unknown().optional(),
  tool_use_id: maybeText,
  is_error: z.unknown().optional(),
  content: z.unknown().optional(),
})
const message = maybe(z.object({ model: maybeText, content: listOf(block) }))

/** Long tool results are most of a stream's bytes, and no gate reads them. */
export function isBulkyToolResult(line: Buffer): boolean {
  return (
    line.length > BULKY_BYTES && line.at(-1) === 0x7d && USER_LINE.compare(line, 0, USER_LINE.length) === 0
  )
}

export function decodeLine(line: string): Event {
  const wire = parseOrUndefined(line)
  if (!isObject(wire)) return { kind: 'text', text: line.trim() }
  const written = textOf(wire.written_at) ?? textOf(wire.timestamp)
  return Object.assign(decodeBody(wire), {
    id: textOf(wire.uuid),
    sessionId: textOf(wire.session_id),
    parent: textOf(wire.parent_tool_use_id),
    at: (written && Date.parse(written)) || undefined,
  })
}

/** The same `delta` line with another text. */
export function withDeltaText(line: string, text: string): string {
  const wire = JSON.parse(line) as { event: { delta: JsonObject } }
  const { delta } = wire.event
  for (const field of DELTA_FIELDS) if (typeof delta[field] === 'string') delta[field] = text
  return JSON.stringify(wire)
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value ? value : undefined
}

function decodeBody(wire: JsonObject): EventBody {
  switch (wire.type) {
    case 'assistant':
      return decodeAssistant(wire)
    case 'user':
      return decodeToolResults(wire)
    case 'result':
      return { kind: 'result', result: decodeResult(wire) }
    case 'system':
      return decodeSystem(wire)
    case 'stream_event':
      return decodePartial(wire.event)
    case 'tool_progress':
      return isObject(wire.subagent_retry) ? decodeRetry(wire.subagent_retry) : { kind: 'other' }
    case 'control_request':
    case 'control_cancel_request':
      return { kind: 'control-request', requestId: String(wire.request_id) }
    case 'control_response': {
      const reply = isObject(wire.response) ? wire.response : {}
      const response = reply.subtype === 'error' ? undefined : (reply.response ?? {})
      return { kind: 'control-response', requestId: String(reply.request_id), response }
    }
    default:
      return { kind: 'other' }
  }
}

function decodeAssistant(wire: JsonObject): EventBody {
  const { model, content = [] } = message.parse(wire.message) ?? {}
  const isFromModel = model !== '<synthetic>'
  // Early CLIs mark an API error only by its wording.
  const readsAsError = content.some(({ text }) =>
    /^(API Error|Invalid API key|Credit balance)/.test(text ?? ''),
  )
  const isApiError =
    !isFromModel && (readsAsError || (Boolean(wire.error) && wire.error !== 'max_output_tokens'))
  const calls = content
    .filter(({ type }) => type === 'tool_use')
    .map((use) => decodeToolCall(use.id, use.name, use.input))
  return { kind: 'assistant', isFromModel, isApiError, calls }
}

function decodeToolResults(wire: JsonObject): EventBody {
  const results = (message.parse(wire.message)?.content ?? []).flatMap(
    ({ tool_use_id: id, is_error, content }) => {
      if (id === undefined) return []
      if (is_error !== true) return [{ id }]
      const parts = Array.isArray(content) ? content.filter(isObject).map(({ text }) => text) : [content]
      return [{ id, error: parts.map(textOf).join(' ') }]
    },
  )
  return { kind: 'tool-results', results }
}

function decodePartial(partial: unknown): EventBody {
  if (!isObject(partial)) return { kind: 'other' }
  const { delta, type } = partial
  const text = isObject(delta) ? DELTA_FIELDS.map((field) => textOf(delta[field])).find(Boolean) : undefined
  if (text) return { kind: 'delta', text }
  return { kind: type === 'message_start' || type === 'message_stop' ? 'message-edge' : 'other' }
}
