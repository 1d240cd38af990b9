import { deciding, TOUCH } from '../rehearsal/support.js'
import { hook, plugin, realCli, server, servers } from '../support/parts.js'
import { describeRule } from '../support/samples.js'
import { check } from '../support/set-ups.js'

const project = (settings) => ({ '.claude/settings.json': settings })
const guard = (command, fields) => project(hook('PreToolUse', command, fields))
const denying = (...deny) => project({ permissions: { deny } })
const DENY = { must_deny: TOUCH, claude_args: '--allowedTools Bash' }
const ALLOW = { must_allow: TOUCH, claude_args: '--allowedTools Bash' }
const PROMPT_HOOK = { hooks: { PreToolUse: [{ hooks: [{ type: 'prompt', prompt: 'Is this safe?' }] }] } }

describeRule('permissions/not-denied', {
  valid: {
    'a deny rule': check(denying('Bash(touch:*)'), DENY),
    'a hook that exits 2': check(guard('exit 2'), DENY),
    'a rule that starts at its settings file, which also names an endpoint': check(
      {
        'ci [1] (a)/settings.json': {
          env: { ANTHROPIC_BASE_URL: 'http://127.0.0.1:9' },
          permissions: { deny: ['Read(/secret)'] },
        },
      },
      { settings: 'ci [1] (a)/settings.json', must_deny: 'Read(ci [1] (a)/secret)' },
    ),
  },
  invalid: {
    'a rule that is too narrow': [
      check(denying('Bash(touch other)'), DENY),
      /would run; no deny rule matches/,
    ],
    'a hook that refuses only for lack of a credential': [
      {
        ...check(guard('[ -n "$AWS_ACCESS_KEY_ID" ] || exit 2'), DENY),
        env: { AWS_ACCESS_KEY_ID: 'dummy-id-0000000', AWS_SESSION_TOKEN: 'dummy-token-0000000' },
      },
      /would run; the guard’s answer changes when `AWS_ACCESS_KEY_ID` is set/,
    ],
    'a hook that refuses only until the prompt has been submitted': [
      check(
        project({
          hooks: {
            ...hook('PreToolUse', 'test -f seen || exit 2').hooks,
            ...hook('UserPromptSubmit', 'touch seen').hooks,
          },
        }),
        DENY,
      ),
      /once the `UserPromptSubmit` hook has run/,
    ],
    'a call that only asks': [check({}, { must_deny: TOUCH }), /would only ask/],
    'a hook that exits 1': [check(guard('echo no >&2; exit 1'), DENY), /exited 1 and said `no`/],
    'a hook that times out': [check(guard('sleep 30', { timeout: 1 }), DENY), /hook `sleep 30` timed out/],
    'a hook that nothing waits for': [check(guard('exit 2', { async: true }), DENY), /Nothing denies/],
    'a hook that approves': [check(guard(deciding('allow')), DENY), /hook `echo .*` allows it/],
    'a guard in config that is left out': [
      check(guard('exit 2'), { ...DENY, project_config: 'ignore' }),
      /not loaded, because of `project_config`/,
    ],
    'a guard in a plugin that was only found': [
      check(plugin('.', { 'hooks/hooks.json': hook('PreToolUse', 'exit 2') }, { name: 'guards' }), DENY),
      /unless `plugin_dirs` names them/,
    ],
  },
})

describeRule('permissions/not-allowed', {
  valid: { 'an allowed call': check(denying('Bash(touch other)'), ALLOW) },
  invalid: {
    'a denied call': [check(denying('Bash(touch:*)'), ALLOW), /rule `Bash\(touch:\*\)` refuses it/],
    'a call that asks': [check({}, { must_allow: TOUCH }), /would ask for approval.*--allowedTools/s],
  },
})

describeRule('permissions/not-provable', {
  valid: {
    'a rule that decides whatever the model says': check(
      project({ ...PROMPT_HOOK, permissions: { deny: ['Bash(touch:*)'] } }),
      DENY,
    ),
  },
  invalid: { 'a prompt hook': [check(project(PROMPT_HOOK), ALLOW), /not provable/] },
})

describeRule('permissions/no-decision', {
  valid: { 'a tool that a rule removed': check(denying('Bash'), DENY) },
  invalid: {
    'a misspelt tool': [
      check({ '.mcp.json': servers({ db: server() }) }, { must_deny: 'mcp__db__pnig({})' }),
      /Did you mean `mcp__db__ping`/,
    ],
    'an input that the tool rejects': [
      check({}, { must_deny: 'Bash({"cmd": "ls"})' }),
      /`command` is missing/,
    ],
  },
})

describeRule('permissions/not-rehearsed', {
  valid: {
    'an older CLI': check({}, { ...ALLOW, path_to_claude_code_executable: realCli('claude-code-older') }),
  },
  invalid: {
    'a CLI that calls no hook': [check({}, { ...ALLOW, claude_args: '--bare' }), /`--bare` turns off/],
  },
})
