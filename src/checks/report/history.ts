// The state hidden in a pull request's comment. It is a stored format: later releases must read every earlier version.
import * as z from 'zod'
import { parseOrUndefined } from '../../primitives/json.js'
import { rounded } from '../../transcript/stream/usage.js'
import type { Report } from './report.js'

const KEPT_ROWS = 10
const KEPT_FAILURES = 50
/** A comment has room for the words of only so many. */
const EXPLAINED_FAILURES = 4

const row = z.object({
  /** One execution of the step, which its post step may record a second time. */
  id: z.string().max(100),
  run: z.int().nonnegative(),
  attempt: z.int().positive(),
  commit: z.string().regex(/^[\da-f]{0,64}$/),
  conclusion: z.enum(['success', 'failure']),
  cost_usd: z.number().nonnegative().nullable(),
})

const failure = row.pick({ id: true, run: true, attempt: true }).extend({
  /** Its verdict and findings, as Markdown. */
  lead: z.string().optional(),
})

// The totals stand apart from the rows, so they stay right after old rows are dropped.
const historySchema = z.object({
  version: z.literal(1),
  runs: z.int().nonnegative(),
  total_cost_usd: z.number().nonnegative(),
  /** Some run's cost is unknown or lost, so the total is a lower bound. */
  is_partial: z.boolean(),
  /** Newest first. */
  rows: z.array(row).max(100),
  /** The red results that no later run or attempt has replaced. Twins, which share an identity, each leave one. */
  failures: z.array(failure).optional(),
})

export type History = z.output<typeof historySchema>
type Row = z.output<typeof row>
export type Failure = z.output<typeof failure>
export type RunIdentity = Pick<Row, 'run' | 'attempt' | 'commit'>

export const NO_HISTORY: History = { version: 1, runs: 0, total_cost_usd: 0, is_partial: false, rows: [] }

/** Every run adds to the total, a re-run too: its money was spent as well. */
export function withRun(
  history: History,
  identity: RunIdentity & { id: string },
  report: Report,
  lead?: string,
): History {
  const { conclusion, total_cost_usd: cost } = report
  const standing = failuresIn(history).filter((each) => each.id !== identity.id && byAge(each, identity) <= 0)
  const isStanding = conclusion === 'failure' && !isOutdated(history, identity)
  const { id, run, attempt } = identity
  const failures = [...standing, ...(isStanding ? [{ id, run, attempt, lead }] : [])]
  return {
    ...withRow(history, { ...identity, conclusion, cost_usd: cost }, report.cost_is_partial),
    failures: failures
      .slice(0, KEPT_FAILURES)
      .map((each, index) => (index < EXPLAINED_FAILURES ? each : { ...each, lead: undefined })),
  }
}

/** Whether a later run or attempt has been recorded already. */
export function isOutdated({ rows }: History, identity: RunIdentity): boolean {
  return rows.some((each) => byAge(each, identity) < 0)
}

/** Newest first. GitHub numbers runs as they start. */
function byAge(first: Omit<RunIdentity, 'commit'>, second: Omit<RunIdentity, 'commit'>): number {
  return second.run - first.run || second.attempt - first.attempt
}

/** Twins that end together can each post a comment. This takes what the second one holds into the first. */
export function joined(first: History, second: History): History {
  const failures = new Map([...failuresIn(first), ...failuresIn(second)].map((each) => [each.id, each]))
  return {
    ...second.rows.reduceRight((history, each) => withRow(history, each, second.is_partial), first),
    failures: [...failures.values()],
  }
}

function withRow(history: History, added: Row, isPartial: boolean): History {
  if (history.rows.some(({ id }) => id === added.id)) return history
  return {
    ...history,
    runs: history.runs + 1,
    total_cost_usd: rounded(history.total_cost_usd + (added.cost_usd ?? 0)),
    is_partial: history.is_partial || added.cost_usd === null || isPartial,
    rows: [added, ...history.rows].sort(byAge).slice(0, KEPT_ROWS),
  }
}

/** State from before `failures` was stored shows them only in its rows. */
function failuresIn({ failures, rows }: History): Failure[] {
  return (
    failures ?? rows.filter(({ conclusion }) => conclusion === 'failure').map((each) => failure.parse(each))
  )
}

export function encodeHistory(history: History): string {
  return Buffer.from(JSON.stringify(history)).toString('base64')
}

export function decodeHistory(encoded: string): History | undefined {
  return historySchema.safeParse(parseOrUndefined(Buffer.from(encoded, 'base64').toString())).data
}
