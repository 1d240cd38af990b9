import { code } from '../../base/phrases.js'
import { openAgents, wasEndedFromOutside } from '../../facts/endings.js'
import { isAnswered } from '../../stream/run.js'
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
