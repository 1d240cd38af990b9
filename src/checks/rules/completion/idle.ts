import { defineRule } from '../rule.js'

export const idleStream = defineRule({
  id: 'completion/idle',
  level: 'fail',
  doc: 'A watched stream was silent for `timeout_minutes` before its run had ended.',
  needs: ['run'],
  *check({ run, policy }) {
    if (run.stop !== 'idle') return
    yield {
      title: 'The stream stopped growing',
      cause: `\`timeout_minutes\` is ${policy.timeoutMinutes}`,
      fix: 'Check that Claude Code still runs.',
    }
  },
})
