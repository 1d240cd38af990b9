// What a request to the Messages API can cost, and the same request with lower limits.
import * as z from 'zod'
import { isObject, type JsonObject } from '../../../primitives/json.js'
import type { CostBounds, Reservation } from './reservations.js'
import { ratesAt, type Tariff } from './tariff.js'

/** Below this, the input would be paid for an answer that is of no use. */
const SHORTEST_ANSWER = 256
/** The API's minimum for `thinking.budget_tokens`, which must stay below `max_tokens`. */
export const SHORTEST_THINKING = 1024

/** Each makes the server run further models or tools, which `max_tokens` does not limit. */
const UNBOUNDED_FIELDS = ['mcp_servers', 'container', 'fallbacks', 'compaction']
/** Each costs nothing, or no more than `costBoundsOf` reserves. `safeguards` asks for auto mode's free checks. */
// prettier-ignore
const SAFE_FIELDS = [
  'model', 'messages', 'max_tokens', 'system', 'tools', 'tool_choice', 'thinking', 'context_management', 'output_config',
  'output_format', 'cache_control', 'speed', 'inference_geo', 'service_tier', 'stream', 'stop_sequences', 'temperature',
  'top_k', 'top_p', 'metadata', 'diagnostics', 'safeguards', 'fallback_credit_token', 'server_timeout_minutes',
]
const CLIENT_TOOL = /^(custom$|(bash|text_editor|computer|memory)_\d)/
const SEARCH_TOOL = /^web_search_\d/

const tool = z.looseObject({ type: z.string().nullish(), max_uses: z.int().positive().nullish() })

const messagesRequest = z.looseObject({
  model: z.string(),
  max_tokens: z.int().nonnegative(),
  messages: z.array(z.unknown()),
  tools: z.array(tool).nullish(),
  thinking: z.looseObject({ budget_tokens: z.number().optional() }).nullish(),
  context_management: z
    .looseObject({ edits: z.array(z.looseObject({ type: z.string() })).optional() })
    .nullish(),
  speed: z.string().nullish(),
  inference_geo: z.string().nullish(),
})
export type MessagesRequest = z.output<typeof messagesRequest>

/** A type guard, since zod's parsed copy would have its keys in another order. */
export function isMessagesRequest(body: unknown): body is MessagesRequest {
  return messagesRequest.safeParse(body).success
}

/** Every object in a value, at any depth. A tool's input and schema are skipped, since the API treats them as text. */
export function* objectsIn(value: unknown): Generator<JsonObject> {
  if (typeof value !== 'object' || value === null) return
  if (isObject(value)) yield value
  for (const [key, child] of Object.entries(value))
    if (key !== 'input' && key !== 'input_schema') yield* objectsIn(child)
}

/** The name of the first thing in the request whose cost has no bound. */
export function unboundedFeatureOf(request: MessagesRequest): string | undefined {
  const inMessages = [...objectsIn(request.messages)]
  const added = inMessages
    .filter(({ type }) => type === 'tool_definition')
    .map(({ definition }) => tool.catch({}).parse(definition))
  const tools = [...(request.tools ?? []), ...added]
  const search = searchToolOf(request)
  const isLinked = ({ type, source }: JsonObject): boolean =>
    type === 'document' && isObject(source) && source.type === 'url'
  return (
    UNBOUNDED_FIELDS.find((field) => isGiven(request[field])) ??
    tools.find((each) => each !== search && !CLIENT_TOOL.test(each.type ?? 'custom'))?.type ??
    request.context_management?.edits?.find(({ type }) => !type.startsWith('clear_'))?.type ??
    (inMessages.some(isLinked) ? 'document by URL' : undefined)
  )
}

export function unknownFieldOf(request: MessagesRequest): string | undefined {
  return Object.keys(request).find((field) => !SAFE_FIELDS.includes(field) && isGiven(request[field]))
}

function isGiven(value: unknown): boolean {
  return [value ?? []].flat().length > 0
}

function cacheMarksOf(request: MessagesRequest): JsonObject[] {
  return [...objectsIn(request)].map((each) => each.cache_control).filter(isObject)
}

export function asksForHourLongCache(request: MessagesRequest): boolean {
  return cacheMarksOf(request).some(({ ttl }) => (ttl ?? '5m') !== '5m')
}

function searchToolOf({ tools }: MessagesRequest): z.output<typeof tool> | undefined {
  return tools?.find(({ type, max_uses }) => max_uses && SEARCH_TOOL.test(type ?? ''))
}

/** The prompt cache may miss, so all input is priced as a cache write. */
export function costBoundsOf(
  request: MessagesRequest,
  inputTokens: number,
  tariff: Tariff,
  mayBeRegional: boolean,
): Omit<CostBounds, 'asker'> {
  const searches = searchToolOf(request)?.max_uses ?? 0
  const rates = ratesAt(tariff, searches > 0 ? Infinity : inputTokens)
  const factor = mayBeRegional ? tariff.regionalFactor : 1
  const writeRate = asksForHourLongCache(request) ? rates.cacheWrite1h : rates.cacheWrite5m
  const inputRate = factor * Math.max(rates.input, cacheMarksOf(request).length > 0 ? writeRate : 0)
  const shortest = request.thinking?.budget_tokens ? SHORTEST_THINKING + SHORTEST_ANSWER : SHORTEST_ANSWER
  return {
    inputUsd: inputTokens * inputRate,
    tokenUsd: factor * rates.output,
    // After each search the model reads the results, and only its context window limits those.
    searchUsd: tariff.searchUsd + tariff.contextWindow * inputRate,
    tokens: request.max_tokens,
    leastTokens: Math.min(request.max_tokens, shortest),
    searches,
  }
}

export function limitedTo(request: MessagesRequest, { tokens, searches }: Reservation): MessagesRequest {
  const limited = { ...request, max_tokens: tokens }
  const search = searchToolOf(request)
  if (search)
    limited.tools = request.tools?.map((each) => (each === search ? { ...each, max_uses: searches } : each))
  return limited
}
