// The CLI has a price list and no command that shows it, so it is told of answers and asked what they cost.
import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { entriesOf, isObject, parseOrUndefined, type JsonObject } from '../../primitives/json.js'
import { within } from '../../primitives/waiting.js'
import type { Result } from '../../transcript/stream/event.js'
import { REGIONAL, type ApiUsage, type Rates, type Tariff } from '../api/meter/tariff.js'
import { startScriptedApi } from '../api/scripted.js'
import type { Program } from './command.js'
import { MARKER_VARIABLE } from './platform.js'
import { CliProcess } from './process.js'
import { Session } from './session.js'

// prettier-ignore
const ARGV = [
  '-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose',
  '--bare', '--tools', '', '--setting-sources', '', '--no-session-persistence',
]
/** These could change the model, send the questions elsewhere, or report made-up spend as telemetry. */
const LEFT_OUT = /^(ANTHROPIC_|CLAUDE_(?!CODE_GIT_BASH_PATH)|OTEL_)|_PROXY$/i
const PATIENCE_MS = 30_000
const SAMPLE_TOKENS = 1000
const LONGEST_PROMPT = 1_000_000

type Ask = (usage: ApiUsage) => Promise<number>

/**
 * The prices of the model that the CLI takes `name` for, or undefined if it knows none. No credentials are used, and no
 * model is called.
 */
export async function askTariff(
  cli: Program,
  name: string,
  speed?: string,
): Promise<(Tariff & { model: string }) | undefined> {
  let scripted: ApiUsage = {}
  let model = name
  const api = await startScriptedApi((request) => {
    model = String(request.model)
    return { content: [{ type: 'text', text: '.' }], usage: { ...scripted, speed } }
  })
  const process = new CliProcess({ ...cli, env: environmentFor(cli, api.url) }, [...ARGV, `--model=${name}`])
  cli.finished?.addEventListener('abort', () => process.signal('kill'))
  let onResult: (outcome: Result | undefined) => void = () => {}
  let listing: JsonObject | undefined
  const session = new Session(process, {
    onLine({ event, bytes }) {
      if (event.kind !== 'result') return
      listing ??= listingIn(bytes, model)
      onResult(event.result)
    },
    onPause() {},
    onError: () => onResult(undefined),
  })

  let totalUsd = 0
  const ask: Ask = async (usage) => {
    scripted = usage
    const answered = new Promise<Result | undefined>((resolve) => (onResult = resolve))
    session.sendPrompt('.')
    const outcome = await within(PATIENCE_MS, Promise.race([answered, session.ended]))
    if (outcome && 'stderr' in outcome) throw new Error(outcome.startError ?? (outcome.stderr || 'it ended'))
    const costUsd = (outcome?.usage?.costUsd ?? 0) - totalUsd
    if (outcome?.ending !== 'success' || costUsd <= 0) throw new Error(outcome?.text ?? 'it did not answer')
    totalUsd += costUsd
    return costUsd
  }

  let tariff: Omit<Tariff, 'contextWindow'>
  try {
    tariff = await tariffFrom(ask)
  } finally {
    process.signal('kill')
    api.close()
  }
  // An older CLI says so only on stderr.
  const isUnknown = (await session.ended).stderr.includes('[claude-code:unrecognized_model]')
  if (!listing || listing.costBasis === 'unknown' || (listing.costBasis === undefined && isUnknown))
    return undefined
  return { ...tariff, model, contextWindow: Number(listing.contextWindow) || LONGEST_PROMPT }
}

function environmentFor({ env, cwd }: Program, baseUrl: string): Program['env'] {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !LEFT_OUT.test(name))),
    // Its end must not sweep away the step's other processes.
    [MARKER_VARIABLE]: randomUUID(),
    ANTHROPIC_BASE_URL: baseUrl,
    ANTHROPIC_API_KEY: 'none',
    CLAUDE_CONFIG_DIR: path.join(cwd, 'prices'),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP: '1',
    // Otherwise the CLI would react to the long prompts that it is told of.
    CLAUDE_CODE_BLOCKING_LIMIT_OVERRIDE: String(100 * LONGEST_PROMPT),
    DISABLE_COMPACT: '1',
  }
}

function listingIn(result: Buffer, model: string): JsonObject | undefined {
  const parsed = parseOrUndefined(String(result))
  const listing = entriesOf(isObject(parsed) && parsed.modelUsage).find(([name]) => name === model)?.[1]
  return isObject(listing) ? listing : undefined
}

async function tariffFrom(ask: Ask): Promise<Omit<Tariff, 'contextWindow'>> {
  const inputRateAt = async (tokens: number): Promise<number> =>
    tidy((await ask({ input_tokens: tokens })) / tokens)
  const first = await ratesAt(SAMPLE_TOKENS, ask)
  const tiers = [{ fromPromptTokens: 0, rates: first }]
  const highestRate = await inputRateAt(LONGEST_PROMPT)
  for (let [below, rates] = [SAMPLE_TOKENS, first]; rates.input < highestRate;) {
    let from = LONGEST_PROMPT
    while (from - below > 1) {
      const middle = Math.floor((below + from) / 2)
      if ((await inputRateAt(middle)) > rates.input) from = middle
      else below = middle
    }
    rates = await ratesAt((below = from), ask)
    tiers.push({ fromPromptTokens: from, rates })
  }
  const plain = { input_tokens: SAMPLE_TOKENS }
  const plainUsd = SAMPLE_TOKENS * first.input
  return {
    tiers,
    searchUsd: tidy((await ask({ ...plain, server_tool_use: { web_search_requests: 1 } })) - plainUsd),
    regionalFactor: tidy((await ask({ ...plain, inference_geo: REGIONAL })) / plainUsd),
  }
}

async function ratesAt(input_tokens: number, ask: Ask): Promise<Rates> {
  const inputUsd = await ask({ input_tokens })
  const rateOf = async (more: ApiUsage): Promise<number> =>
    tidy(((await ask({ input_tokens, ...more })) - inputUsd) / SAMPLE_TOKENS)
  const written = { cache_creation_input_tokens: SAMPLE_TOKENS }
  return {
    input: tidy(inputUsd / input_tokens),
    output: await rateOf({ output_tokens: SAMPLE_TOKENS }),
    cacheRead: await rateOf({ cache_read_input_tokens: SAMPLE_TOKENS }),
    cacheWrite5m: await rateOf(written),
    cacheWrite1h: await rateOf({ ...written, cache_creation: { ephemeral_1h_input_tokens: SAMPLE_TOKENS } }),
  }
}

/** Each figure is the difference of two running totals, which leaves floating-point dust. */
function tidy(amount: number): number {
  return Number(amount.toPrecision(7))
}
