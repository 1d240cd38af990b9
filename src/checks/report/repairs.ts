import * as z from 'zod'

const change = z.object({
  status: z
    .enum(['made', 'in_patch', 'offered', 'undone', 'not_made'])
    .describe('`made` by `--fix`, `in_patch` in the file `repairs.patch`, or `offered` and not tried yet.'),
  rule: z.string(),
  file: z.string(),
  line: z.number().optional(),
  description: z.string(),
  reason: z
    .string()
    .optional()
    .describe('Why it was undone or not made. With `made`: why it stays, although it was to be undone.'),
})

export const repairsSchema = z
  .object({
    repairable: z.number().describe('How many of the findings `check --fix` would fix.'),
    changes: z.array(change),
  })
  .describe('Absent when there was nothing to repair.')

export type RepairsReport = z.output<typeof repairsSchema>
export type RepairReport = z.output<typeof change>

export function hasPatch(repairs: RepairsReport | undefined): boolean {
  return repairs?.changes.some(({ status }) => status === 'in_patch') ?? false
}
