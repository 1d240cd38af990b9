import { hasUnknownSpend } from '../../../transcript/stream/totals.js'
import { defineRule } from '../rule.js'
import { costIsUnknown } from './unknown-cost.js'

export const partialCost = defineRule({
  id: 'budget/partial-cost',
  level: 'fail',
  doc: 'A budget is set, and a model answered after the last cost was reported, so the total is unknown. Record until Claude Code exits.',
  needs: ['prompted'],
  explainedBy: ['api', 'completion', 'budget/exceeded', 'budget/stopped'],
  *check({ prompted, policy: { maxCostUsd } }) {
    if (maxCostUsd !== undefined && prompted.usage && hasUnknownSpend(prompted))
      yield costIsUnknown(maxCostUsd)
  },
})
