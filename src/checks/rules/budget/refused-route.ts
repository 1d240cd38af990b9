import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const refusedRoute = defineRule({
  id: 'budget/refused-route',
  level: 'warn',
  doc: 'A program in the run called a part of the API that the hard budget cannot meter, such as batches, and got a 403. Make that call in a step of its own.',
  needs: ['meter'],
  *check({ meter }) {
    for (const subject of meter.refusedRoutes) {
      yield {
        subject,
        title: `\`hard_budget\` refused ${code(subject)}`,
        cause: 'only the Messages API can be metered',
        fix: 'Make that call in a step of its own, or remove `hard_budget`.',
      }
    }
  },
})
