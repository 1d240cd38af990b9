// Each workflow's spend beside that of the period before.
import type { SpendReport, WorkflowChange } from '../../checks/report/spend-schema.js'
import { atLeast, dollars } from '../../primitives/phrases.js'

export const COMPARISON_COLUMNS = ['Change', 'Cost', 'Runs', 'Cost per run']

const NOT_COMPARED: Record<string, string> = {
  'no-receipts': 'it has no receipts',
  expired: 'the repository does not keep artifacts that long',
  'too-many-artifacts': 'it has too many artifacts to list',
}

export function comparisonTitle({ days }: SpendReport): string {
  return `Compared with the ${days === 1 ? '24 hours' : `${days} days`} before`
}

export function comparisonRemarks({ not_compared: why }: SpendReport): string[] {
  return why ? [`There is no comparison with the period before: ${NOT_COMPARED[why] ?? why}.`] : []
}

/** One for each of the columns. */
export function comparisonCells({ change_usd: change, before, now }: WorkflowChange): string[] {
  const both = (text: (period: typeof now) => string): string => `${text(before)} → ${text(now)}`
  const sign = change > 0 ? '+' : change < 0 ? '-' : ''
  return [
    `${before.is_partial || now.is_partial ? 'about ' : ''}${sign}${dollars(Math.abs(change))}`,
    both(({ cost_usd: cost, is_partial: isPartial }) => atLeast(cost, isPartial)),
    both(({ runs }) => String(runs)),
    both(({ cost_usd: cost, is_partial: isPartial, runs }) =>
      runs > 0 ? atLeast(cost / runs, isPartial) : 'none',
    ),
  ]
}
