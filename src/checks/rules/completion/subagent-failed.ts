import { code } from '../../../primitives/phrases.js'
import { agentsOf, wasEndedFromOutside } from '../../facts/endings.js'
import { defineRule } from '../rule.js'

export const subagentFailed = defineRule({
  id: 'completion/subagent-failed',
  level: 'warn',
  doc: 'A subagent failed, and the run went on without its work.',
  needs: ['prompted'],
  *check({ prompted, policy }) {
    if (wasEndedFromOutside(prompted, policy)) return
    for (const { outcome, description: subject, summary: cause } of agentsOf(prompted)) {
      if (outcome !== 'failed') continue
      yield {
        subject,
        title: `Subagent ${code(subject)} failed`,
        cause,
        fix: 'Check that the result is complete without it.',
      }
    }
  },
})
