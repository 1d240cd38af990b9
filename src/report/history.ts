// The state hidden in a pull request's comment. It is a stored format: later releases must read every earlier version.
import * as z from 'zod'
import { parseOrUndefined } from '../base/json.js'
import { rounded } from '../stream/usage.js'
import type { Report } from './report.js'

const KEPT_ROWS = 10

const row = z.object({
  /** One execution of the step, which its post step may record a second time. */
  id: z.string().max(100),
  run: z.int().nonnegative(),
  attempt: z.int().positive(),
  commit: z.string().regex(/^[\da-f]{0,64}$/),
  conclusion: z.enum(['success', 'failure']),
  cost_usd: z.number().nonnegative().nullable(),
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
})

export type History = z.output<typeof historySchema>
export type RunIdentity = Pick<z.output<typeof row>, 'run' | 'attempt' | 'commit'>

export const NO_HISTORY: History = { version: 1, runs: 0, total_cost_usd: 0, is_partial: false, rows: [] }

/** Every run adds to the total, a re-run too: its money was spent as well. */
export function withRun(history: History, identity: RunIdentity & { id: string }, report: Report): History {
  if (history.rows.some(({ id }) => id === identity.id)) return history
  const { conclusion, total_cost_usd: cost } = report
  return {
    version: 1,
    runs: history.runs + 1,
    total_cost_usd: rounded(history.total_cost_usd + (cost ?? 0)),
    is_partial: history.is_partial || cost === null || report.cost_is_partial,
    rows: [{ ...identity, conclusion, cost_usd: cost }, ...history.rows].slice(0, KEPT_ROWS),
  }
}

export function encodeHistory(history: History): string {
  return Buffer.from(JSON.stringify(history)).toString('base64')
}

export function decodeHistory(encoded: string): History | undefined {
  return historySchema.safeParse(parseOrUndefined(Buffer.from(encoded, 'base64').toString())).data
}
