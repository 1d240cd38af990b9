// Claude Code reports the cost of a whole run. This prices each of its turns, at Claude Code's own prices.
import { reasonOf } from '../../primitives/errors.js'
import { groupBy } from '../../primitives/groups.js'
import { unlessAborted, within } from '../../primitives/waiting.js'
import type { Run, TurnCost } from '../../transcript/stream/run.js'
import { spendOf } from '../../transcript/stream/totals.js'
import { priceOf, promptTokensOf } from '../api/meter/tariff.js'
import type { Program } from '../claude/command.js'
import { askTariff } from '../claude/prices.js'
import { storedTurns, type StoredTurn } from '../claude/session-files.js'
import type { SourceContext } from './source.js'

const PATIENCE_MS = 10_000

/** Call once the CLI has ended. No verdict rests on this, so it never rejects, and a cancel does not wait for it. */
export async function turnCostsOf(
  run: Run,
  cli: Program,
  configFolder: string,
  { host, sink }: SourceContext,
): Promise<TurnCost[] | undefined> {
  const { sessionId, startedAt = 0, answers } = run
  if (!sessionId || answers === 0 || host.cancelled.aborted) return undefined
  const costs = storedTurns(configFolder, sessionId, startedAt)
    .then((turns) => priced(turns, run, cli))
    .catch((error) => void sink.log(`The turns could not be priced: ${reasonOf(error)}`))
  return unlessAborted(host.cancelled, within(PATIENCE_MS, costs))
}

async function priced(turns: StoredTurn[], run: Run, cli: Program): Promise<TurnCost[] | undefined> {
  const prices = new Map<StoredTurn, number>()
  for (const alike of groupBy(turns, ({ model, usage }) => `${model} ${usage.speed}`).values()) {
    const [first] = alike as [StoredTurn]
    const known = alike.length === 1 ? costIfAlone(first, run) : undefined
    if (known !== undefined) {
      prices.set(first, known)
      continue
    }
    const tariff = !cli.finished?.aborted && (await askTariff(cli, first.model, first.usage.speed))
    if (!tariff) return undefined
    for (const turn of alike) prices.set(turn, priceOf(tariff, turn.usage, false))
  }
  return turns.map((turn) => ({
    messageId: turn.messageId,
    agentId: turn.agentId,
    costUsd: prices.get(turn) ?? 0,
    inputTokens: promptTokensOf(turn.usage),
    outputTokens: turn.usage.output_tokens ?? 0,
  }))
}

/** A model's only request cost what the run reports for that model, which spares a short run a second CLI. */
function costIfAlone({ usage }: StoredTurn, run: Run): number | undefined {
  return Object.values(spendOf([run]).models).find(
    ({ input, output }) => input === usage.input_tokens && output === usage.output_tokens,
  )?.costUsd
}
