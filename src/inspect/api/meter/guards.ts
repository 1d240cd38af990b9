// A `prompt` or `agent` hook asks a model whether a call may run. Without a whole answer in time, the CLI lets it run.
import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { isObject } from '../../../primitives/json.js'
import { sendAnswer } from '../scripted.js'
import { objectsIn, type MessagesRequest } from './request.js'

/** How a hook's system prompt starts. No header or field tells an agent hook from a subagent. */
const HOOK_PROMPT = /^You are (evaluating|verifying) a [\w -]{1,40} in Claude Code/
const DENIAL = { ok: false, reason: 'hard_budget: the budget cannot pay for this hook’s check' }

export function isFromGuard({ system }: MessagesRequest): boolean {
  return [system].flat().some((block) => HOOK_PROMPT.test(String(isObject(block) ? block.text : block)))
}

/** Refuses the call on the model's behalf: an agent hook takes its verdict as a tool call, a prompt hook as text. */
export function sendDenial(request: MessagesRequest, response: ServerResponse): void {
  const block = request.tools?.length
    ? { type: 'tool_use', id: `toolu_${randomUUID()}`, name: 'StructuredOutput', input: DENIAL }
    : { type: 'text', text: JSON.stringify(DENIAL) }
  sendAnswer(response, request, { content: [block] })
}

/** The models that the hooks in these settings ask. One that names none asks the small model. */
export function guardModelsIn(settings: unknown, smallModel = 'haiku'): string[] {
  const models = [...objectsIn(isObject(settings) && settings.hooks)]
    .filter(({ type }) => type === 'prompt' || type === 'agent')
    .map(({ model }) => (typeof model === 'string' ? model : smallModel))
  return [...new Set(models)]
}
