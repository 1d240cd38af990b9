import { INSTALL_SANDBOX } from '../completion/call-advice.js'
import { defineRule } from '../rule.js'

export const sandboxOff = defineRule({
  id: 'settings/sandbox-off',
  level: 'fail',
  doc: 'The settings enable the sandbox, and on this machine Claude Code would run commands without it. So the prompt is not sent. `check` does not report it, since it says nothing of the repository.',
  needs: ['run'],
  *check({ run: { missingSandbox } }) {
    if (!missingSandbox) return
    yield {
      subject: 'sandbox',
      title: 'The settings enable the sandbox, and commands would run without it',
      cause: missingSandbox.reason,
      fix: `Run ${INSTALL_SANDBOX} in an earlier step. To do without the sandbox, give this step \`settings: '{"sandbox": {"enabled": false}}'\`.`,
    }
  },
})
