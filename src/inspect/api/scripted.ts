import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import type { JsonObject } from '../../primitives/json.js'
import { listenOnLoopback, type Endpoint } from './loopback.js'

export interface ScriptedAnswer {
  /** Blocks of type `text` or `tool_use`, as the Messages API gives them. */
  content: JsonObject[]
  usage?: JsonObject
  stopReason?: string
}

/** A Messages endpoint with no model behind it. */
export function startScriptedApi(
  answer: (body: JsonObject) => ScriptedAnswer | Promise<ScriptedAnswer>,
): Promise<Endpoint> {
  return listenOnLoopback(async (request, response) => {
    const route = `${request.method} ${request.url?.split('?', 1)[0]}`
    if (route === 'HEAD /api/hello') return void response.end()
    if (route === 'POST /v1/messages/count_tokens') return sendJson(response, 200, { input_tokens: 1 })
    if (route !== 'POST /v1/messages')
      return sendJson(response, 404, { type: 'error', error: { type: 'not_found_error', message: route } })

    const body = (await json(request)) as JsonObject
    sendAnswer(response, body, await answer(body))
  })
}

/** As a stream or as one document, whichever the request asked for. */
export function sendAnswer(response: ServerResponse, request: JsonObject, answer: ScriptedAnswer): void {
  const message = messageOf(answer, request.model)
  if (request.stream) sendEvents(response, message)
  else sendJson(response, 200, message)
}

type Message = JsonObject & { content: JsonObject[] }

function messageOf({ content, usage, stopReason }: ScriptedAnswer, model: unknown): Message {
  return {
    id: `msg_${randomUUID()}`,
    type: 'message',
    role: 'assistant',
    model,
    content,
    stop_reason: stopReason ?? (content.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn'),
    stop_sequence: null,
    usage: { input_tokens: 0, output_tokens: 0, ...usage },
  }
}

function sendJson(response: ServerResponse, status: number, body: JsonObject): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}

function sendEvents(response: ServerResponse, message: Message): void {
  const { content, stop_reason, usage } = message
  const events = [
    { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
    ...content.flatMap(blockEvents),
    { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage },
    { type: 'message_stop' },
  ]
  response
    .writeHead(200, { 'content-type': 'text/event-stream' })
    .end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''))
}

function blockEvents(block: JsonObject, index: number): JsonObject[] {
  const [empty, delta] =
    block.type === 'tool_use'
      ? [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }]
      : [{ text: '' }, { type: 'text_delta', text: block.text }]
  return [
    { type: 'content_block_start', index, content_block: { ...block, ...empty } },
    { type: 'content_block_delta', index, delta },
    { type: 'content_block_stop', index },
  ]
}
