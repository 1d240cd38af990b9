import { count, dollars } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const unsettledRequest = defineRule({
  id: 'budget/unsettled-request',
  level: 'warn',
  doc: 'An API response broke off or reported no usage. The step’s cost includes an [estimate](cost.md#when-an-answer-is-lost) for it, and its highest possible cost stays reserved from the hard budget.',
  needs: ['meter'],
  *check({ meter: { lost } }) {
    if (lost.count === 0) return
    yield {
      title: `${dollars(lost.estimatedUsd)} of the cost is an estimate, for ${count(lost.count, 'incomplete API response')}`,
      cause: `a response that breaks off or reports no usage may still be billed in full, so ${dollars(lost.heldUsd)} of the budget stayed reserved`,
      fix: 'If it recurs, check the network and the gateway. A lower `CLAUDE_CODE_MAX_OUTPUT_TOKENS` reserves less.',
    }
  },
})
