import { endedWell, openAgents, wasEndedFromOutside } from '../../facts/endings.js'
import { defineRule } from '../rule.js'
import { exitCause, SEE_STREAM } from './wording.js'

export const badExit = defineRule({
  id: 'completion/bad-exit',
  level: 'fail',
  doc: 'The CLI reported success, and then exited with an error or while a subagent was working.',
  needs: ['prompted'],
  *check({ prompted: run, policy }) {
    if (!run.exit || run.stop || !endedWell(run) || wasEndedFromOutside(run, policy)) return
    const [cause, fix] = [exitCause(run), SEE_STREAM]
    if (run.exit.code !== 0) yield { title: 'Claude Code exited with an error', cause, fix }
    else if (openAgents(run).length > 0)
      yield { title: 'Claude Code exited while a subagent was working', cause, fix }
  },
})
