// Figures over one or more runs. The same session may stand in several streams, and counts once.
import type { ModelUsage, Result, Usage } from './event.js'
import type { Run } from './run.js'
import { addModels, rounded, subtractModels } from './usage.js'

export interface Spend {
  /** Absent when no run reported a cost. */
  costUsd?: number
  /** Some spend was never reported, so the true cost is at least `costUsd`. */
  isPartial: boolean
  models: Record<string, ModelUsage>
}

const NOTHING: Usage = { costUsd: 0, models: {} }

export function hasUnknownSpend(run: Run): boolean {
  if (run.metered) return run.metered.isPartial === true
  return run.wasPromptSent !== false && (!run.usage || run.hasUncountedSpend)
}

export function spendOf(runs: Run[]): Spend {
  const sessions = new Map<unknown, { first: Usage; last: Usage }>()
  for (const run of runs) {
    const counted: Pick<Run, 'usage' | 'usageBefore'> =
      run.metered ?? (run.wasPromptSent === false ? { usage: NOTHING } : run)
    const { usage, usageBefore = NOTHING } = counted
    if (!usage) continue
    const key = run.sessionId ?? run
    const { first = usageBefore, last = usage } = sessions.get(key) ?? {}
    sessions.set(key, {
      first: usageBefore.costUsd < first.costUsd ? usageBefore : first,
      last: usage.costUsd > last.costUsd ? usage : last,
    })
  }
  const isPartial = runs.some((run) => hasUnknownSpend(run) || (run.mayHaveCutAnswer && !run.metered))
  const spend: Spend = { isPartial, models: {} }
  for (const { first, last } of sessions.values()) {
    spend.costUsd = rounded((spend.costUsd ?? 0) + Math.max(0, last.costUsd - first.costUsd))
    spend.models = addModels(spend.models, subtractModels(last.models, first.models))
  }
  // "At least nothing" is not a figure.
  return spend.isPartial && spend.costUsd === 0 ? { ...spend, costUsd: undefined } : spend
}

export function turnsOf(runs: Run[]): number | undefined {
  const turns = distinct(runs, (run) => run.results).flatMap((result) => result.turns ?? [])
  if (turns.length > 0) return turns.reduce((sum, each) => sum + each)
  return runs.length > 0 && runs.every((run) => run.wasPromptSent === false) ? 0 : undefined
}

/** At its turn limit, the CLI also counts the turn that it did not let begin. */
export function turnsTakenOf(runs: Run[]): number | undefined {
  const taken = (result: Result): Result => {
    const [, limit] = /maximum number of turns \((\d+)\)/.exec(result.text ?? '') ?? []
    const isPast = result.ending === 'turn-limit' && (result.turns ?? 0) > Number(limit)
    return isPast ? { ...result, turns: Number(limit) } : result
  }
  return turnsOf(runs.map((run) => ({ ...run, results: run.results.map(taken) })))
}

export function durationOf(runs: Run[]): number | undefined {
  const times = distinct(runs, (run) => run.results).flatMap((result) => result.durationMs ?? [])
  return times.length > 0 ? times.reduce((sum, each) => sum + each) : undefined
}

export function retriesOf(runs: Run[]): Run['retries'] {
  return distinct(runs, (run) => run.retries)
}

/** Leaves out what a second copy of a stream repeats. */
function distinct<T extends { id?: string }>(runs: Run[], itemsOf: (run: Run) => T[]): T[] {
  const keyed = runs.flatMap((run, runIndex) =>
    itemsOf(run).map((item, index): [string, T] => [
      `${run.sessionId ?? runIndex} ${index} ${item.id ?? run.usage?.costUsd}`,
      item,
    ]),
  )
  return [...new Map(keyed).values()]
}
