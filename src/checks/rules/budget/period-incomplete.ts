import { dollars } from '../../../primitives/phrases.js'
import { totalOf } from '../../facts/ledger.js'
import { defineRule } from '../rule.js'

export const periodIncomplete = defineRule({
  id: 'budget/period-incomplete',
  level: 'warn',
  doc: 'In `mode: spend`, the total is within `max_cost_usd` but is only a lower bound. [Some spend cannot be seen](cost.md#what-a-cap-cannot-see), such as the end of a killed step.',
  needs: ['period'],
  *check({ period, policy: { maxCostUsd } }) {
    const { costUsd, isPartial } = totalOf(period)
    if (maxCostUsd === undefined || costUsd > maxCostUsd || !isPartial) return
    yield {
      title: 'Some of the spend is unknown',
      cause: `it is at least ${dollars(costUsd)}, so the budget of ${dollars(maxCostUsd)} may have been exceeded`,
      fix: 'Compare it with your provider’s bill.',
    }
  },
})
