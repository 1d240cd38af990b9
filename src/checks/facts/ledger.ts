// What the repository's steps have spent, as their receipts tell it.
import { groupBy } from '../../primitives/groups.js'
import { rounded } from '../../transcript/stream/usage.js'

export const DAY_MS = 86_400_000

export interface Amount {
  costUsd: number
  /** Some spend is unknown, so the true cost is at least `costUsd`. */
  isPartial: boolean
}

/** What a step says of itself in its receipt's name. Once read back, the texts are untrusted. */
export interface ReceiptContent extends Amount {
  /** One execution of a step, which its post step may record a second time. */
  id: string
  /** A part of the cost is the hard budget's estimate for lost answers. */
  hasEstimate?: boolean
  /** The session that spent it, and what that had cost before. A replay may repeat what another step recorded. */
  session?: { id: string; costBeforeUsd: number; isReplay: boolean }
  hasFailed: boolean
  attempt: number
  pullRequest?: number
  workflow: string
  label: string
}

/** The run and the time come from GitHub, not from the name. */
export interface Receipt extends ReceiptContent {
  run: number
  at: number
}

/** Why a total is only a lower bound. */
export type Gap = 'unknown-cost' | 'erased-attempt' | 'expired'

export type CapInput = 'max_daily_cost_usd' | 'max_pull_request_cost_usd'

export interface Cap {
  input: CapInput
  limitUsd: number
  /** What the steps before this one spent. Absent for a pull request's cap on an event that names none. */
  used?: Amount
}

/** The receipts that `mode: spend` reports. */
export interface Period {
  repositoryUrl: string
  days: number
  until: number
  receipts: Receipt[]
  gaps: Gap[]
  /** Those of as many days before that. */
  previous: Receipt[]
  whyNoPrevious?: 'expired' | 'too-many-artifacts'
}

export function sumOf(amounts: Amount[]): Amount {
  return {
    costUsd: rounded(amounts.reduce((sum, { costUsd }) => sum + costUsd, 0)),
    isPartial: amounts.some(({ isPartial }) => isPartial),
  }
}

export function totalOf({ receipts, gaps }: Pick<Period, 'receipts' | 'gaps'>): Amount {
  return { costUsd: sumOf(receipts).costUsd, isPartial: gaps.length > 0 }
}

export function leftOf({ limitUsd, used }: Cap): number {
  return used ? Math.max(0, rounded(limitUsd - used.costUsd)) : Infinity
}

type Attempt = Pick<Receipt, 'run' | 'attempt'>

/** "Re-run all jobs" deletes the earlier attempt's artifacts, which shows as a hole in a run's attempts. */
export function runsWithErasedAttempt(attempts: Attempt[]): number[] {
  return [...groupBy(attempts, ({ run }) => run)].flatMap(([run, ofRun]) => {
    const seen = new Set(ofRun.map(({ attempt }) => attempt))
    return Math.max(...seen) > seen.size ? [run] : []
  })
}

export interface Horizon {
  days: number
  /** The repository's setting, where it is known. */
  retentionDays?: number
  /** The attempt that is asking, which has no receipt yet. */
  current?: Attempt
}

export function gapsIn(receipts: Receipt[], { days, retentionDays = Infinity, current }: Horizon): Gap[] {
  const gaps: Gap[] = []
  if (sumOf(receipts).isPartial) gaps.push('unknown-cost')
  if (runsWithErasedAttempt(current ? [...receipts, current] : receipts).length > 0)
    gaps.push('erased-attempt')
  if (days > retentionDays) gaps.push('expired')
  return gaps
}
