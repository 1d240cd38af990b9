// Puts the hard budget's meter between a live CLI and the API.
import { agentsOf } from '../../checks/facts/endings.js'
import type { MeterFacts } from '../../checks/facts/meter.js'
import type { Environment } from '../../config/credentials.js'
import { detoursIn } from '../../config/hard-budget.js'
import { SetupError } from '../../primitives/errors.js'
import { isObject } from '../../primitives/json.js'
import type { Run } from '../../transcript/stream/run.js'
import { startMeter } from '../api/meter/endpoint.js'
import { guardModelsIn } from '../api/meter/guards.js'
import { PlaceholderKeys } from '../api/meter/placeholder-keys.js'
import type { Program } from '../claude/command.js'
import { behindMeter, routeOf } from '../claude/metered-environment.js'
import { PriceList } from '../claude/price-list.js'
import type { SourceContext } from './source.js'
import { keepSpend } from './spend-file.js'

export interface Metering {
  /** The CLI's environment, with the meter's address and no real key. */
  env: Environment
  /** Throws if the settings in force would bypass the meter. Only the CLI knows them all, managed ones included. */
  refuseDetours(effectiveSettings: unknown): void
  /** Call once the CLI has ended. */
  close(): Promise<void>
}

export async function startMetering(
  { config, host, facts, sink }: SourceContext,
  { cli, main }: { cli: Program; main: Program },
  run: Run,
): Promise<Metering> {
  const { maxCostUsd: limitUsd } = facts.policy
  if (limitUsd === undefined) {
    throw new SetupError('input', {
      subject: 'hard_budget',
      title: 'Input `hard_budget` needs a budget',
      cause: '`max_pull_request_cost_usd` applies only on a pull request, and this event has none',
      fix: 'Set `max_cost_usd` or `max_daily_cost_usd` too.',
    })
  }
  const meter: MeterFacts = {
    limitUsd,
    usage: { costUsd: 0, models: {} },
    lost: { count: 0, estimatedUsd: 0, heldUsd: 0 },
    shortened: [],
    refusedRoutes: [],
  }
  const prices = new PriceList(cli)
  const placeholderKeys = new PlaceholderKeys()
  const endpoint = await startMeter(routeOf(main.env, config.directory), placeholderKeys, {
    facts: meter,
    onChange() {
      run.metered = { usage: meter.usage, hasStopped: meter.stop !== undefined }
      try {
        if (host.spendFile) keepSpend(host.spendFile, meter.usage)
      } catch {
        sink.log('The spend so far could not be saved, and would be lost if this step were killed')
      }
    },
    tariffOf: (model, speed) => prices.tariffOf(model, speed),
    expectedAtOnce: () => agentsAtWork(run),
  })
  facts.meter = meter
  run.metered = { usage: meter.usage }

  return {
    env: behindMeter(main.env, endpoint.url, placeholderKeys),
    refuseDetours(settings) {
      const findings = detoursIn(settings, main.env)
      if (findings.length > 0) throw new SetupError('input', ...findings)
      prices.learnAhead(guardModelsIn(settings, main.env.ANTHROPIC_DEFAULT_HAIKU_MODEL || undefined))
      if (isObject(settings) && typeof settings.advisorModel === 'string')
        meter.advisorModel = settings.advisorModel
    },
    async close() {
      await endpoint.close()
      if (meter.stop) endAtBudget(run)
    },
  }
}

/** The main agent goes on beside background agents, and waits for the others. */
function agentsAtWork(run: Run): number {
  const hasBackgroundAgent = run.backgroundTasks?.some(({ isAgent }) => isAgent)
  return agentsOf(run).filter(({ outcome }) => !outcome).length + (hasBackgroundAgent ? 1 : 0)
}

/** The CLI reports the meter's 402 as an API error, though the cause is the budget. */
function endAtBudget(run: Run): void {
  run.stop ??= 'budget'
  for (const result of run.results)
    if (result.apiStatus === 402) Object.assign(result, { ending: 'budget', apiStatus: undefined })
}
