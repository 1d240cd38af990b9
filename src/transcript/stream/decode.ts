// The `decode` files are the only ones that know the stream's field names.
import { isObject, type JsonObject } from '../../primitives/json.js'
import { decodePartial } from './decode-partial.js'
import { decodeResult, decodeToolCall, readsAsApiError } from './decode-result.js'
import { decodeRetry, decodeSystem } from './decode-system.js'
import { decodeToolResult } from './decode-tool-result.js'
import type { Event, EventBody } from './event.js'

export function decodeEvent(wire: JsonObject): Event {
  const written = textOf(wire.written_at) ?? textOf(wire.timestamp)
  const event: Event = decodeBody(wire)
  event.id = textOf(wire.uuid)
  event.sessionId = textOf(wire.session_id)
  event.parent = textOf(wire.parent_tool_use_id)
  event.at = (written && Date.parse(written)) || undefined
  if (typeof wire.hook_id === 'string' && typeof wire.hook_event === 'string')
    event.hookRun = { id: wire.hook_id, event: wire.hook_event, hasEnded: wire.subtype === 'hook_response' }
  return event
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
    case 'command_lifecycle':
      return { kind: wire.state === 'started' && wire.wakeup_source === 'loop_wakeup' ? 'wakeup' : 'other' }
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

/** Messages are most of a stream's lines, so they are read without a schema. */
function blocksOf(message: unknown): JsonObject[] {
  return isObject(message) && Array.isArray(message.content) ? message.content.filter(isObject) : []
}

function decodeAssistant({ message, error }: JsonObject): EventBody {
  const blocks = blocksOf(message)
  const isFromModel = !isObject(message) || message.model !== '<synthetic>'
  const isApiError =
    !isFromModel &&
    (error ? error !== 'max_output_tokens' : blocks.some(({ text }) => readsAsApiError(textOf(text))))
  const uses = blocks.filter(({ type }) => type === 'tool_use')
  const calls = uses.map(({ id, name, input }) => decodeToolCall(textOf(id), textOf(name), input))
  const inputs = uses.map(({ input }) => (isObject(input) ? input : {}))
  const messageId = isObject(message) ? textOf(message.id) : undefined
  return { kind: 'assistant', messageId, isFromModel, isApiError, calls, inputs }
}

function decodeToolResults(wire: JsonObject): EventBody {
  const blocks = blocksOf(wire.message).filter((block) => textOf(block.tool_use_id))
  const details = blocks.length === 1 ? wire.tool_use_result : undefined
  const results = blocks.map((block) => decodeToolResult(block, details, wire.tool_result_meta))
  return { kind: 'tool-results', results }
}
