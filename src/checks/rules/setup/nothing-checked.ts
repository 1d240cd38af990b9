import { defineRule } from '../rule.js'

export const nothingChecked = defineRule({
  id: 'setup/nothing-checked',
  level: 'fail',
  doc: 'The step was stopped before it had checked the set-up, or read all its streams. That cannot pass, even where `warn_only` softens the deadline.',
  needs: ['wasLeftUnchecked'],
  explainedBy: ['completion/deadline', 'completion/cancelled', 'completion/killed', 'setup/internal-error'],
  *check() {
    yield {
      title: 'The step was stopped before its checks were made',
      fix: 'Raise `timeout_minutes`, or look for a hook, server or wrapper that hangs at start-up.',
    }
  },
})
