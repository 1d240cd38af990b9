import { defineRule } from '../rule.js'

export const nothingChecked = defineRule({
  id: 'setup/nothing-checked',
  level: 'fail',
  doc: 'The step was stopped before it had checked the set-up, or read all its streams. It fails even if `warn_only` makes the timeout itself a warning.',
  needs: ['wasLeftUnchecked'],
  explainedBy: ['completion/deadline', 'completion/cancelled', 'completion/killed', 'setup/internal-error'],
  *check() {
    yield {
      title: 'The step was stopped before its checks were made',
      fix: 'Raise `timeout_minutes`, or look for a hook, server or wrapper that hangs at start-up.',
    }
  },
})
