import { dollars } from '../../../primitives/phrases.js'
import { spendOf } from '../../../transcript/stream/totals.js'
import { wasStoppedAtBudget } from '../../facts/endings.js'
import { isOverBudget } from '../../facts/limits.js'
import { defineRule } from '../rule.js'
import { spendLess } from './wording.js'

export const budgetExceeded = defineRule({
  id: 'budget/exceeded',
  level: 'fail',
  doc: 'The step’s cost is over its budget. Raise the budget, narrow the task or choose a cheaper model. [Cost](cost.md) says how spend is counted.',
  needs: ['paidRuns'],
  *check({ paidRuns, policy }) {
    if (!isOverBudget(paidRuns, policy)) return
    const [cost, limit] = [spendOf(paidRuns).costUsd ?? 0, policy.maxCostUsd ?? 0]
    const [spent, allowed] =
      dollars(cost) === dollars(limit) ? [`$${cost}`, `$${limit}`] : [dollars(cost), dollars(limit)]
    yield {
      title: `The cost of ${spent} is over the budget of ${allowed}`,
      cause: paidRuns.some(wasStoppedAtBudget)
        ? 'the run was stopped, so its work may be unfinished'
        : undefined,
      fix: spendLess(policy),
    }
  },
})
