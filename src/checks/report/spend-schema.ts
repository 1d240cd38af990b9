// The parts of `report.json` that come from receipts.
import * as z from 'zod'

const share = z.object({
  cost_usd: z.number(),
  is_partial: z.boolean().describe('The cost is a lower bound.'),
  steps: z.number(),
  failed_cost_usd: z.number().describe('What failed, cancelled and killed steps spent.'),
})

export const capsSchema = z
  .array(
    z.object({
      input: z.string(),
      limit_usd: z.number(),
      used_usd: z
        .number()
        .nullable()
        .describe('With this step. Null if the event names no pull request to cap.'),
      is_partial: z.boolean(),
    }),
  )
  .describe('The step’s caps.')

export const sessionsSchema = z
  .array(
    z.object({
      id: z.string(),
      cost_usd: z.number().describe('What this step saw it spend.'),
      cost_before_usd: z.number().describe('What it had spent before it was resumed.'),
      is_partial: z.boolean(),
    }),
  )
  .describe('The first 100 sessions whose id is known.')

const usage = z.object({
  cost_usd: z.number(),
  is_partial: z.boolean(),
  runs: z.number().describe('Workflow runs.'),
})
const workflowChange = z.object({ workflow: z.string(), change_usd: z.number(), before: usage, now: usage })

export const spendSchema = z
  .object({
    repository_url: z.string(),
    days: z.number(),
    since: z.string(),
    until: z.string(),
    total: share,
    gaps: z
      .array(z.string())
      .describe('Why the total is a lower bound: `unknown-cost`, `erased-attempt` or `expired`.'),
    estimated_steps: z
      .number()
      .optional()
      .describe('The steps whose cost includes an estimate for lost answers.'),
    by_day: z.array(share.extend({ date: z.string() })).describe('Days in UTC, oldest first.'),
    by_workflow: z.array(share.extend({ workflow: z.string() })),
    workflow_changes: z
      .array(workflowChange)
      .optional()
      .describe('Against as many days before, the largest rise first.'),
    not_compared: z
      .string()
      .optional()
      .describe('Why those are absent: `no-receipts`, `expired` or `too-many-artifacts`.'),
    by_label: z.array(share.extend({ label: z.string() })),
    by_pull_request: z.array(share.extend({ pull_request: z.number() })),
    dearest_runs: z.array(share.extend({ run_id: z.number(), workflow: z.string(), url: z.string() })),
  })
  .describe(
    'In `spend`: the receipts of the period. Lists start with the most expensive, unless they say otherwise.',
  )

export type CapReport = z.output<typeof capsSchema>[number]
export type SpendReport = z.output<typeof spendSchema>
export type WorkflowChange = z.output<typeof workflowChange>
export type Share = z.output<typeof share>
