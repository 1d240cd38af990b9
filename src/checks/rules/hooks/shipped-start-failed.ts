import { startFailuresOf } from '../../facts/start-hooks.js'
import { defineRule } from '../rule.js'
import { failedAtStart } from './failures.js'

export const shippedStartHookFailed = defineRule({
  id: 'hooks/shipped-start-failed',
  level: 'warn',
  doc: 'The SessionStart hook of a plugin that the repository publishes failed. It may need something that this runner lacks; `strict` makes it fail.',
  needs: ['run'],
  supersededBy: ['plugins/script-cannot-run', 'plugins/script-doubtful', 'plugins/command-cannot-start'],
  check: (facts) =>
    startFailuresOf(facts)
      .filter(({ isShipped }) => isShipped)
      .map(failedAtStart),
})
