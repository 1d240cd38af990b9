import type { Run } from '../../../transcript/stream/run.js'
import { defineRule } from '../rule.js'
import { SEE_STREAM } from './wording.js'

export const pastDeadline = defineRule({
  id: 'completion/deadline',
  level: 'fail',
  doc: 'The run passed `timeout_minutes`. The CLI waits up to ten minutes for a background command. One that lingers after its result with no task left is stopped after 10 s, which fails nothing.',
  needs: ['run'],
  *check({ run, policy }) {
    if (run.stop !== 'deadline') return
    const hook = run.interruptedHook ? `, and a ${run.interruptedHook} hook was still running` : ''
    yield {
      title: 'The run timed out',
      cause: `\`timeout_minutes\` is ${policy.timeoutMinutes}${hook}`,
      fix: `Raise \`timeout_minutes\`, or ${remedyFor(run)}`,
    }
  },
})

function remedyFor({ interruptedHook, wasPromptSent }: Run): string {
  if (wasPromptSent !== false) return `narrow the task. ${SEE_STREAM}`
  return interruptedHook
    ? 'give the hook a `timeout` (seconds), so that the one that hangs is named.'
    : 'look for an install, a server or a hook that hangs at start-up.'
}
