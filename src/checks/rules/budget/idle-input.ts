import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const idleInput = defineRule({
  id: 'budget/idle-input',
  level: 'warn',
  doc: 'A cap, `record_spend` or `hard_budget` was given to `replay` or `spend`, where it has no effect. Only `run` holds a [cap](spend.md#caps) and leaves a receipt.',
  needs: ['idleSpendInputs'],
  *check({ idleSpendInputs }) {
    for (const subject of idleSpendInputs) {
      yield {
        subject,
        title: `Input ${code(subject)} has no effect in this mode`,
        cause:
          'only `mode: run` limits spending and leaves a receipt, so no cap or spend report counts a recorded run',
        fix: 'Move it to a step with `mode: run`. To check a cost that was already spent, set `max_cost_usd`.',
      }
    }
  },
})
