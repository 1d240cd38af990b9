// The limits at which a live run is stopped. The rules use the same tests, so a replay agrees.
import type { Run, Stop } from '../../transcript/stream/run.js'
import { spendOf } from '../../transcript/stream/totals.js'
import type { Policy } from './policy.js'

/** One 401 can be a token that has just expired and is being renewed. */
export function isKeyRejected(run: Run): boolean {
  return run.rejectionsInARow >= 2
}

export function isOverRetries(run: Run, { maxRetries = Infinity }: Policy): boolean {
  return run.retries.length > maxRetries
}

export function isOverBudget(runs: Run[], { maxCostUsd }: Policy): boolean {
  return maxCostUsd !== undefined && (spendOf(runs).costUsd ?? 0) > maxCostUsd
}

export function crossedLimit(run: Run, policy: Policy): Stop | undefined {
  if (isKeyRejected(run)) return 'credentials'
  if (isOverRetries(run, policy)) return 'retries'
  return run.metered?.hasStopped || isOverBudget([run], policy) ? 'budget' : undefined
}
