import { defineRule } from '../rule.js'
import { SEE_STREAM } from './wording.js'

export const pastDeadline = defineRule({
  id: 'completion/deadline',
  level: 'fail',
  doc: 'The run passed `timeout_minutes`. The CLI waits up to ten minutes for a background command. One that lingers after its result with no task left is stopped after 10 s, which fails nothing.',
  needs: ['run'],
  *check({ run, policy }) {
    if (run.stop !== 'deadline') return
    yield {
      title: 'The run passed its deadline',
      cause: `\`timeout_minutes\` is ${policy.timeoutMinutes}`,
      fix: `Raise \`timeout_minutes\`, or narrow the task. ${SEE_STREAM}`,
    }
  },
})
