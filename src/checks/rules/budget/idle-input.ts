import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const idleInput = defineRule({
  id: 'budget/idle-input',
  level: 'warn',
  doc: 'An input about spending was given to a mode that does not use it. [Caps](cost.md#caps) work in `run` and `spend`, `record_spend` in `run` and `replay`, and `hard_budget` in `run`.',
  needs: ['idleSpendInputs'],
  *check({ idleSpendInputs }) {
    for (const { name: subject, modes } of idleSpendInputs) {
      yield {
        subject,
        title: `Input ${code(subject)} has no effect in this mode`,
        fix: `Move it to a step with ${modes.map((mode) => code(`mode: ${mode}`)).join(' or ')}. To check a cost that was already spent, set \`max_cost_usd\`.`,
      }
    }
  },
})
