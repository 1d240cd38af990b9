import { defineRule } from '../rule.js'

export const runCancelled = defineRule({
  id: 'completion/cancelled',
  level: 'fail',
  doc: 'The step was cancelled, or the job timed out. Keep `timeout_minutes` below the job’s own limit.',
  needs: ['run'],
  *check({ run }) {
    if (run.stop !== 'cancelled') return
    yield {
      title: 'The run was cancelled',
      fix: 'Run it again. If the job timed out, set `timeout_minutes` below the job’s limit.',
    }
  },
})
