import * as z from 'zod'
import { maybe, maybeText } from '../../../primitives/lenient.js'

/** Dollars a token. */
export interface Rates {
  input: number
  output: number
  cacheRead: number
  cacheWrite5m: number
  cacheWrite1h: number
}

/** One model's prices at one speed. */
export interface Tariff {
  /** In rising order, the first from 0. A long prompt makes the whole request more expensive on some models. */
  tiers: { fromPromptTokens: number; rates: Rates }[]
  searchUsd: number
  /** What inference in the US alone multiplies the token prices by. */
  regionalFactor: number
  contextWindow: number
}

export const REGIONAL = 'us'

const amount = maybe(z.number().nonnegative())

const tokens = z.object({
  input_tokens: amount,
  output_tokens: amount,
  cache_read_input_tokens: amount,
  cache_creation_input_tokens: amount,
  cache_creation: maybe(
    z.object({ ephemeral_5m_input_tokens: amount, ephemeral_1h_input_tokens: amount }).partial(),
  ),
})

/** The `usage` of an answer, as the Messages API gives it. */
export const apiUsage = tokens.extend({
  iterations: maybe(z.array(tokens.extend({ type: maybeText }))),
  server_tool_use: maybe(z.object({ web_search_requests: amount })),
  speed: maybeText,
  inference_geo: maybeText,
})
export type ApiUsage = Partial<z.output<typeof apiUsage>>

export function promptTokensOf(usage: ApiUsage): number {
  const parts = [usage.input_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens]
  return parts.reduce((sum: number, part = 0) => sum + part, 0)
}

export function ratesAt({ tiers }: Tariff, promptTokens: number): Rates {
  return tiers.reduce((found, tier) => (tier.fromPromptTokens <= promptTokens ? tier : found)).rates
}

/** The top-level figures cover the model's own turns. Other work, such as compaction, is listed only in `iterations`. */
export function billedParts(usage: ApiUsage): ApiUsage[] {
  const iterations = usage.iterations ?? []
  const isInTop = promptTokensOf(usage) > 0
  return isInTop || iterations.length === 0
    ? [usage, ...iterations.filter(({ type }) => type !== 'message' && type !== 'fallback_message')]
    : iterations
}

/** With `mayBeForAnHour`, a cache write counts at the one-hour rate unless the usage says otherwise. */
export function priceOf(tariff: Tariff, usage: ApiUsage, mayBeForAnHour: boolean): number {
  const tokensUsd = billedParts(usage).reduce(
    (sum, part) => sum + priceOfTokens(tariff, part, mayBeForAnHour),
    0,
  )
  const searchesUsd = (usage.server_tool_use?.web_search_requests ?? 0) * tariff.searchUsd
  return tokensUsd * (usage.inference_geo === REGIONAL ? tariff.regionalFactor : 1) + searchesUsd
}

function priceOfTokens(tariff: Tariff, usage: ApiUsage, mayBeForAnHour: boolean): number {
  const rates = ratesAt(tariff, promptTokensOf(usage))
  const { ephemeral_5m_input_tokens: short = 0, ephemeral_1h_input_tokens: long = 0 } =
    usage.cache_creation ?? {}
  const written = Math.max(usage.cache_creation_input_tokens ?? 0, short + long)
  const forAnHour = mayBeForAnHour ? written - short : long
  return (
    (usage.input_tokens ?? 0) * rates.input +
    (usage.output_tokens ?? 0) * rates.output +
    (usage.cache_read_input_tokens ?? 0) * rates.cacheRead +
    (written - forAnHour) * rates.cacheWrite5m +
    forAnHour * rates.cacheWrite1h
  )
}
