import { count, dollars } from '../../base/phrases.js'
import { defineRule } from '../rule.js'

export const unsettledRequest = defineRule({
  id: 'budget/unsettled-request',
  level: 'warn',
  doc: 'An answer broke off or reported no usage, so the hard budget counts all that it had reserved for it. The bill is probably lower than the step’s cost.',
  needs: ['meter'],
  *check({ meter: { unsettled } }) {
    if (unsettled.count === 0) return
    yield {
      title: `${dollars(unsettled.costUsd)} of the cost is the worst case of ${count(unsettled.count, 'request')}`,
      cause: 'an answer that breaks off or reports no usage may still be billed in full',
      fix: 'If it recurs, check the network and the gateway. A lower `CLAUDE_CODE_MAX_OUTPUT_TOKENS` lowers the worst case.',
    }
  },
})
