import { bash, hook, init, realCli, result, say } from '../support/parts.js'
import { describeRule, live, recorded } from '../support/samples.js'

const denied = (tool_name, tool_input) =>
  recorded([result({ permission_denials: [{ tool_name, tool_input, tool_use_id: 'a' }] })])
const touching = (settings, inputs) =>
  live({
    files: { '.claude/settings.json': settings },
    inputs: { allowed_tools: 'Bash', ...inputs },
    api: [bash('touch x'), say('could not')],
  })
const deciding = (permissionDecision) => {
  const decision = { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason: 'not today' }
  return touching(hook('PreToolUse', `echo '${JSON.stringify({ hookSpecificOutput: decision })}'`))
}
const GUARD = hook('PreToolUse', 'echo no shell on Fridays >&2; exit 2')
const OLDER = { path_to_claude_code_executable: realCli('claude-code-older') }

describeRule('permissions/denied', {
  invalid: {
    'a command list': [
      denied('Bash', { command: 'CI=1 git push origin && rm -rf "a; b"' }),
      /"Bash\(git push:\*\),Bash\(rm:\*\)"/,
    ],
    'a fetch': [denied('WebFetch', { url: 'https://example.com/a' }), /"WebFetch\(domain:example\.com\)"/],
    'an MCP tool': [denied('mcp__db__drop', {}), /"mcp__db__drop"/],
    'a deny rule': [
      touching({}, { disallowed_tools: 'Bash(touch:*)' }),
      /touch x[^]*Allowing it cannot help/,
    ],
  },
  valid: { 'no denial': recorded([init(), result()]), 'a hook’s block': touching(GUARD) },
})

describeRule('permissions/blocked-by-hook', {
  invalid: {
    'exit code 2': [touching(GUARD), /once: no shell on Fridays \(asked for: `touch x`\)[^]*which is `echo/],
    'exit code 2 on an older CLI': [touching(GUARD, OLDER), /once: no shell on Fridays/],
    'a denial as JSON': [deciding('deny'), /once: not today/],
    'a question that nobody can answer': [deciding('ask'), /once: not today/],
  },
  valid: { 'a hook that allows': deciding('allow'), 'a call that only lacks approval': denied('Edit', {}) },
})
