import * as z from 'zod'
import { SetupError } from '../../primitives/errors.js'
import { isObject, MAX_NESTING, nestsTooDeep } from '../../primitives/json.js'
import { listOf, maybe, maybeFlag, maybeNumber, maybeText } from '../../primitives/lenient.js'
import { canonicalTool } from '../../project/tools.js'
import { withoutQuotedPrompt } from './decode-content.js'
import type { Ending, ModelUsage, Result, ToolCall, Usage } from './event.js'
import { costOf, subtractModels } from './usage.js'

const SUBJECT_FIELDS = [
  'command',
  'file_path',
  'notebook_path',
  'url',
  'pattern',
  'query',
  'skill',
  'description',
]

const ENDINGS = new Map<string | undefined, Ending>([
  ['error_max_turns', 'turn-limit'],
  ['max_turns', 'turn-limit'],
  ['error_max_budget_usd', 'budget'],
  ['budget_exhausted', 'budget'],
  ['error_max_structured_output_retries', 'output'],
  ['structured_output_retry_exhausted', 'output'],
  ['aborted_streaming', 'interrupted'],
  ['aborted_tools', 'interrupted'],
  ['api_error', 'api'],
  ['prompt_too_long', 'error'],
  ['tool_deferred', 'error'],
  ['hook_stopped', 'hook'],
  ['stop_hook_prevented', 'hook'],
])

/** These end a turn unfinished, whatever `is_error` says. An API status beside one still makes it an API error. */
// prettier-ignore
const FAILED_REASONS = [
  'blocking_limit', 'rapid_refill_breaker', 'image_error', 'model_error', 'malformed_tool_use_exhausted',
  'tool_deferred_unavailable', 'turn_setup_failed',
]
const UNFINISHED_ANSWERS = ['refusal', 'max_tokens', 'model_context_window_exceeded']

const amount = maybe(z.number().nonnegative())

const modelUsage = z
  .object({
    costUSD: amount,
    inputTokens: amount,
    outputTokens: amount,
    cacheReadInputTokens: amount,
    cacheCreationInputTokens: amount,
    costBasis: maybeText,
  })
  .transform((wire): ModelUsage => ({
    costUsd: wire.costUSD,
    input: wire.inputTokens,
    output: wire.outputTokens,
    cacheRead: wire.cacheReadInputTokens,
    cacheWrite: wire.cacheCreationInputTokens,
    hasUnknownPrice: wire.costBasis === 'unknown',
  }))
const byModel = z.record(z.string(), modelUsage).catch({})

const wireResult = z.object({
  subtype: maybeText,
  is_error: maybeFlag,
  terminal_reason: maybeText,
  stop_reason: maybeText,
  api_error: maybeText,
  api_error_status: maybeNumber,
  result: maybe(z.string().transform(withoutQuotedPrompt)),
  errors: listOf(z.string()),
  num_turns: amount,
  duration_ms: amount,
  total_cost_usd: amount,
  // The first 1.0 releases use these names.
  total_cost: amount,
  cost_usd: amount,
  modelUsage: byModel,
  model_usage_since_last_result: byModel,
  result_index: maybeNumber,
  structured_output: z.unknown().optional(),
  permission_denials: listOf(
    z.object({ tool_name: maybeText, tool_use_id: maybeText, tool_input: z.unknown().optional() }),
  ),
})
type WireResult = z.output<typeof wireResult>

const usageResponse = maybe(
  z.object({ session: z.object({ total_cost_usd: z.number(), model_usage: byModel }) }),
)

export function decodeUsageResponse(response: unknown): Usage | undefined {
  const session = usageResponse.parse(response)?.session
  return session && { costUsd: session.total_cost_usd, models: session.model_usage }
}

export function decodeResult(event: unknown): Result {
  const wire = wireResult.parse(event)
  if (nestsTooDeep(wire.structured_output)) {
    throw new SetupError('limit', {
      title: `The structured output is nested over the limit of ${MAX_NESTING} levels`,
      fix: 'Ask for a flatter shape.',
    })
  }
  const costUsd = wire.total_cost_usd ?? wire.total_cost ?? wire.cost_usd
  return {
    ending: endingOf(wire),
    answer: wire.result,
    text: wire.result ?? (wire.errors.join('\n') || undefined),
    reason: wire.terminal_reason ?? wire.subtype,
    unknownReason: isKnownReason(wire.terminal_reason) ? undefined : wire.terminal_reason,
    wasAwaitingModel: wire.terminal_reason === 'aborted_streaming' || undefined,
    stopReason: wire.stop_reason,
    apiError: wire.api_error,
    apiStatus: wire.api_error_status,
    turns: wire.num_turns,
    durationMs: wire.duration_ms,
    usage: costUsd === undefined ? undefined : { costUsd, models: wire.modelUsage },
    usageBefore: usageBefore(wire),
    structuredOutput: wire.structured_output,
    denials: wire.permission_denials.map((each) =>
      decodeToolCall(each.tool_use_id, each.tool_name, each.tool_input),
    ),
  }
}

export function decodeToolCall(id = '', name = 'an unnamed tool', given?: unknown): ToolCall {
  const input = isObject(given) ? given : {}
  let startsTask: ToolCall['startsTask'] = input.run_in_background === true ? 'command' : undefined
  if (canonicalTool(name) === 'Agent') startsTask = 'agent'
  if (name === 'Monitor') startsTask = 'monitor'
  const fields = startsTask ? ['description', 'command'] : SUBJECT_FIELDS
  const subject = fields.map((field) => input[field]).find((value) => typeof value === 'string')
  const command = startsTask && typeof input.command === 'string' ? input.command : undefined
  return { id, name, subject, command, startsTask }
}

/** Neither `subtype` nor `is_error` is a verdict alone: each can claim success while the other does not. */
function endingOf(wire: WireResult): Ending {
  const { subtype, is_error, terminal_reason, api_error_status, result } = wire
  const isError = is_error === true || (subtype === undefined ? is_error !== false : subtype !== 'success')
  const named = ENDINGS.get(subtype) ?? ENDINGS.get(terminal_reason)
  if (named && !(named === 'hook' && isError)) return named
  if (UNFINISHED_ANSWERS.includes(wire.stop_reason ?? '') && wire.structured_output === undefined)
    return 'api'
  if (!isError) return FAILED_REASONS.includes(terminal_reason ?? '') ? 'error' : 'success'
  return api_error_status !== undefined || readsAsApiError(result) ? 'api' : 'error'
}

function isKnownReason(reason = 'completed'): boolean {
  return reason === 'completed' || ENDINGS.has(reason) || FAILED_REASONS.includes(reason)
}

/** Early CLIs mark an API error only by its wording. */
export function readsAsApiError(text = ''): boolean {
  return /^(API Error|Invalid API key|Credit balance|Failed to authenticate)/.test(text)
}

/** Only a process's first result shows it. Our probe takes index 0, so the first may have index 1. */
function usageBefore(wire: WireResult): Usage | undefined {
  const recent = wire.model_usage_since_last_result
  if (Object.keys(recent).length === 0 || (wire.result_index ?? 0) > 1) return undefined
  const models = subtractModels(wire.modelUsage, recent)
  return { costUsd: costOf(models), models }
}
