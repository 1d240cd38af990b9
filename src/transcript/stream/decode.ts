// The `decode` files are the only ones that know the stream's field names.
import { isObject, type JsonObject } from '../../primitives/json.js'
import { decodePartial } from './decode-partial.js'
import { decodeResult, decodeToolCall, readsAsApiError } from './decode-result.js'
import { decodeRetry, decodeSystem } from './decode-system.js'
import type { Event, EventBody, Veto } from './event.js'

export function decodeEvent(wire: JsonObject): Event {
  const written = textOf(wire.written_at) ?? textOf(wire.timestamp)
  const event: Event = decodeBody(wire)
  event.id = textOf(wire.uuid)
  event.sessionId = textOf(wire.session_id)
  event.parent = textOf(wire.parent_tool_use_id)
  event.at = (written && Date.parse(written)) || undefined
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
  const calls = blocks
    .filter(({ type }) => type === 'tool_use')
    .map(({ id, name, input }) => decodeToolCall(textOf(id), textOf(name), input))
  return { kind: 'assistant', isFromModel, isApiError, calls }
}

function decodeToolResults({ message, tool_result_meta: meta }: JsonObject): EventBody {
  const results = blocksOf(message)
    .filter((block) => textOf(block.tool_use_id))
    .map((block) => {
      const id = String(block.tool_use_id)
      if (block.is_error !== true) return { id }
      const error =
        textOf(block.content) ??
        blocksOf(block)
          .map(({ text }) => textOf(text))
          .join(' ')
      const about = Array.isArray(meta) ? meta.filter(isObject).find((each) => each.id === id) : undefined
      return { id, error, veto: decodeVeto(error, about) }
    })
  return { kind: 'tool-results', results }
}

/** Older CLIs show a hook only by its wording. */
function decodeVeto(error: string, about: JsonObject = {}): Veto | undefined {
  const [framing, command] = /^PreToolUse:\S+ hook error: (?:\[(.*?)\]: )?/s.exec(error) ?? []
  if (framing || about.refused_by === 'hook')
    return { by: 'hook', command, reason: error.slice(framing?.length).trim() }
  const isRule = about.refused_by
    ? about.refused_by === 'rule'
    : about.non_execution_kind === 'permission-rule'
  return isRule ? { by: 'rule', reason: error } : undefined
}
