import type { Finding } from '../../../primitives/finding.js'
import { dollars } from '../../../primitives/phrases.js'
import { defineRule, LOAD_GATES } from '../rule.js'

export const unknownCost = defineRule({
  id: 'budget/unknown-cost',
  level: 'fail',
  doc: 'A budget is set, and the stream reports no cost. The budget cannot be checked without it. Keep the run’s last `result` event, which has the cost.',
  needs: ['prompted'],
  explainedBy: ['api', 'budget/exceeded', 'budget/stopped', ...LOAD_GATES],
  *check({ prompted, policy: { maxCostUsd } }) {
    if (maxCostUsd !== undefined && !prompted.usage && !prompted.metered) yield costIsUnknown(maxCostUsd)
  },
})

export function costIsUnknown(budget: number): Finding {
  return {
    title: 'The cost is unknown',
    cause: `the stream does not report all of the spend, so the budget of ${dollars(budget)} cannot be checked`,
    fix: 'Let the run finish, and keep its last `result` event.',
  }
}
