import { atLeast, dollars, lastDays } from '../../../primitives/phrases.js'
import { totalOf } from '../../facts/ledger.js'
import { defineRule } from '../rule.js'

export const periodExceeded = defineRule({
  id: 'budget/period-exceeded',
  level: 'fail',
  doc: 'In `mode: spend`, the receipts add up to more than `max_cost_usd`. The summary’s tables say where the money went.',
  needs: ['period'],
  *check({ period, policy: { maxCostUsd = Infinity } }) {
    const { costUsd, isPartial } = totalOf(period)
    if (costUsd <= maxCostUsd) return
    const isClose = dollars(costUsd) === dollars(maxCostUsd)
    yield {
      title: `The ${lastDays(period.days)} cost ${atLeast(costUsd, isPartial)}, over the budget of ${dollars(maxCostUsd)}`,
      cause: isClose ? `$${costUsd} is more than $${maxCostUsd}` : undefined,
      fix: 'Give the most expensive workflows a `max_daily_cost_usd`, or raise `max_cost_usd` here.',
    }
  },
})
