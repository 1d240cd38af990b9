import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { INSTALL_SANDBOX } from './call-advice.js'

export const toolCannotStart = defineRule({
  id: 'completion/tool-cannot-start',
  level: 'fail',
  doc: 'A tool could not start, because its sandbox or its shell is missing or broken. The run went on without the tool, or without the sandbox. An error of `bwrap` only warns if a later command ran.',
  needs: ['prompted'],
  *check({ prompted }) {
    if (!prompted.calls.failedStart) return
    const { call, error = '', isSandboxError, hasRecovered } = prompted.calls.failedStart
    yield {
      subject: call.name,
      callId: call.id,
      level: isSandboxError && hasRecovered ? 'warn' : undefined,
      title: `The tool ${code(call.name)} could not start`,
      cause: error,
      fix: isSandboxError
        ? 'The sandbox needs user namespaces. On Ubuntu 24.04, run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0` in an earlier step.'
        : /shell/.test(error)
          ? 'Install `bash`, and name it in `SHELL`.'
          : `Run ${INSTALL_SANDBOX} in an earlier step. \`sandbox.enabled\` and \`CLAUDE_CODE_SUBPROCESS_ENV_SCRUB\` need both.`,
    }
  },
})
