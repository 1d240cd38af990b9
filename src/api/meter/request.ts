// What a request to the Messages API can cost, and the same request with lower limits.
import * as z from 'zod'
import { isObject, type JsonObject } from '../../base/json.js'
import type { Claim, Reservation } from './reservations.js'
import { ratesAt, type Tariff } from './tariff.js'

/** Below this, the input would be paid for an answer that is of no use. */
const SHORTEST_ANSWER = 256
/** The API's minimum for `thinking.budget_tokens`, which must stay below `max_tokens`. */
const SHORTEST_THINKING = 1024

/** Each makes the server run further models or tools, which `max_tokens` does not limit. */
const UNBOUNDED_FIELDS = ['mcp_servers', 'container', 'fallbacks']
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
})
export type MessagesRequest = z.output<typeof messagesRequest>

/** A guard, since parsing would reorder the keys. */
export function isMessagesRequest(body: unknown): body is MessagesRequest {
  return messagesRequest.safeParse(body).success
}

/** Every object in a value, at any depth, but for what a tool takes: that is text to the API. */
export function* objectsIn(value: unknown): Generator<JsonObject> {
  if (typeof value !== 'object' || value === null) return
  if (isObject(value)) yield value
  for (const [key, child] of Object.entries(value))
    if (key !== 'input' && key !== 'input_schema') yield* objectsIn(child)
}

/** The name of the first thing in the request whose cost has no bound. */
export function unboundedFeatureOf(request: MessagesRequest): string | undefined {
  const tools = request.tools ?? []
  const search = searchToolOf(request)
  const isLinked = ({ type, source }: JsonObject): boolean =>
    type === 'document' && isObject(source) && source.type === 'url'
  return (
    UNBOUNDED_FIELDS.find((field) => [request[field] ?? []].flat().length > 0) ??
    tools.find((each) => each !== search && !CLIENT_TOOL.test(each.type ?? 'custom'))?.type ??
    request.context_management?.edits?.find(({ type }) => !type.startsWith('clear_'))?.type ??
    ([...objectsIn(request.messages)].some(isLinked) ? 'document by URL' : undefined)
  )
}

function searchToolOf({ tools }: MessagesRequest): z.output<typeof tool> | undefined {
  return tools?.find(({ type, max_uses }) => max_uses && SEARCH_TOOL.test(type ?? ''))
}

/** A cache may always miss, so all input counts as written to it. */
export function claimOf(
  request: MessagesRequest,
  inputTokens: number,
  tariff: Tariff,
  mayBeRegional: boolean,
): Claim {
  const searches = searchToolOf(request)?.max_uses ?? 0
  const rates = ratesAt(tariff, searches > 0 ? Infinity : inputTokens)
  const factor = mayBeRegional ? tariff.regionalFactor : 1
  const caches = [...objectsIn(request)].map((each) => each.cache_control).filter(isObject)
  const writeRates = caches.map(({ ttl = '5m' }) => (ttl === '5m' ? rates.cacheWrite5m : rates.cacheWrite1h))
  const inputRate = factor * Math.max(rates.input, ...writeRates)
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
  const { thinking } = request
  if (thinking?.budget_tokens && tokens < request.max_tokens)
    limited.thinking = { ...thinking, budget_tokens: Math.min(thinking.budget_tokens, tokens - 1) }
  const search = searchToolOf(request)
  if (search)
    limited.tools = request.tools?.map((each) => (each === search ? { ...each, max_uses: searches } : each))
  return limited
}
