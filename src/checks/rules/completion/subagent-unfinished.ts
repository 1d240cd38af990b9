import { code } from '../../../primitives/phrases.js'
import { isAnswered } from '../../../transcript/stream/run.js'
import { openAgents, wasEndedFromOutside } from '../../facts/endings.js'
import { defineRule } from '../rule.js'

export const subagentUnfinished = defineRule({
  id: 'completion/subagent-unfinished',
  level: 'warn',
  doc: 'A recording ends while a background subagent is working. Record until Claude Code exits.',
  needs: ['prompted'],
  *check({ prompted: run, policy }) {
    if (run.exit || !isAnswered(run) || wasEndedFromOutside(run, policy)) return
    for (const { description: subject } of openAgents(run))
      yield {
        subject,
        title: `Subagent ${code(subject)} was still working when the stream ended`,
        fix: 'Record until Claude Code exits.',
      }
  },
})
