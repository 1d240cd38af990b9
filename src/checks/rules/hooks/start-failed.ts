import { startFailuresOf } from '../../facts/start-hooks.js'
import { defineRule } from '../rule.js'
import { failedAtStart } from './failures.js'

export const startHookFailed = defineRule({
  id: 'hooks/start-failed',
  level: 'fail',
  doc: 'A SessionStart hook exited with an error or timed out. The finding quotes its output: run its command by hand, or raise its `timeout`.',
  needs: ['run'],
  supersededBy: ['plugins/script-cannot-run'],
  explainedBy: ['hooks/command-cannot-start', 'plugins/command-cannot-start'],
  check: (facts) =>
    startFailuresOf(facts)
      .filter(({ isShipped }) => !isShipped)
      .map(failedAtStart),
})
