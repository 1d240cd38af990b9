import { atLeast, code, dollars } from '../../../primitives/phrases.js'
import type { Cap } from '../../facts/ledger.js'
import type { Policy } from '../../facts/policy.js'

/** Such as "$0.70 of the $1.00 in `max_daily_cost_usd`". */
export function usedOf({ input, limitUsd, used }: Cap): string {
  return `${atLeast(used?.costUsd ?? 0, used?.isPartial ?? true)} of the ${dollars(limitUsd)} in ${code(input)}`
}

/** The input that set the step's budget. */
export function budgetInput({ loweredBy }: Policy): string {
  return code(loweredBy?.input ?? 'max_cost_usd')
}

export function spendLess(policy: Policy): string {
  const why = policy.loweredBy?.used?.costUsd ? `Earlier steps had spent ${usedOf(policy.loweredBy)}. ` : ''
  return `${why}Raise ${budgetInput(policy)}, or narrow the task, choose a cheaper model or set \`--max-turns\`.`
}
