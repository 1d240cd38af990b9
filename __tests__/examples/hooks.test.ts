import { example } from '../support/examples.js'
import { hook, server, servers } from '../support/parts.js'
import { check, guard, markdown, SCRIPT } from '../support/set-ups.js'

const SETTINGS = '.claude/settings.json'
const GUARD = '"$CLAUDE_PROJECT_DIR"/guard.sh'
const refusing = (exit = 2, input = 'cat') =>
  `#!/bin/sh\n${input} | grep -q 'rm -rf' || exit 0\necho 'Blocked' >&2\nexit ${exit}\n`
const settings = (content, files) => check({ [SETTINGS]: content, ...files })
const guarded = (content, script = refusing()) => settings(content, { 'guard.sh': script })
const before = (group) => settings({ hooks: { PreToolUse: [group] } })
const REFUSE = { type: 'command', command: 'exit 2' }
const IF_PUSH = { if: 'Bash(git push *)' }

example('hooks/start-failed', (files) => settings(hook('SessionStart', 'cat NOTES.md'), files), {
  'a command that fails': {},
  'one that succeeds': { 'NOTES.md': 'Run the tests first.' },
})
example('hooks/command-cannot-start', (fields) => guarded(guard('Bash', '', fields)), {
  'a command line beside `args`': { command: 'sh -e', args: ['${CLAUDE_PROJECT_DIR}/guard.sh'] },
  'a program beside `args`': { command: 'sh', args: ['-e', '${CLAUDE_PROJECT_DIR}/guard.sh'] },
})
example('hooks/condition-never-holds', (rule) => settings(guard('Bash', 'exit 2', { if: rule })), {
  'a bare command': 'git push *',
  'a permission rule': IF_PUSH.if,
})
example('hooks/condition-misplaced', before, {
  '`if` beside the matcher': { matcher: 'Bash', ...IF_PUSH, hooks: [REFUSE] },
  '`if` in the hook': { matcher: 'Bash', hooks: [{ ...REFUSE, ...IF_PUSH }] },
})
example('hooks/matcher-never-fires', (matcher) => settings(guard(matcher, 'exit 2')), {
  'a tool’s name in lower case': 'bash',
  'its right name': 'Bash',
})
example('hooks/matcher-doubtful', (matcher) => settings(guard(matcher, 'exit 2')), {
  'one misspelt name in a list': 'Edit|write',
  'two right names': 'Edit|Write',
})
example('hooks/misplaced-hooks', (file) => check({ [file]: guard('Bash', 'exit 2') }), {
  'a file of their own': '.claude/hooks.json',
  'the settings': SETTINGS,
})
example('hooks/script-cannot-run', (name) => settings(guard('Bash', GUARD), { [name]: SCRIPT }), {
  'a script that has moved': 'scripts/guard.sh',
  'one that is where the hook looks': 'guard.sh',
})
example('hooks/script-doubtful', (command) => settings(guard('Bash', command), { 'guard.sh': SCRIPT }), {
  'a path on someone’s laptop': '/Users/me/app/guard.sh',
  'a path in the project': GUARD,
})
example(
  'hooks/server-unknown',
  (name) =>
    settings(
      { hooks: { PreToolUse: [{ hooks: [{ type: 'mcp_tool', server: name, tool: 'ping' }] }] } },
      { '.mcp.json': servers({ db: server() }) },
    ),
  {
    'a server’s name in the wrong case': 'DB',
    'its right name': 'db',
  },
)
example('hooks/guard-cannot-refuse', (exit) => guarded(guard('Bash', GUARD), refusing(exit)), {
  'exit code 1, which lets the call through': 1,
  'exit code 2': 2,
})
example('hooks/guard-path-relative', (command) => guarded(guard('Bash', command)), {
  'a relative path': './guard.sh',
  'a path from the project’s root': GUARD,
})
example('hooks/variable-never-set', (input) => guarded(guard('Bash', GUARD), refusing(2, input)), {
  'the call is read from a variable': 'echo "$CLAUDE_TOOL_INPUT"',
  'it is read from stdin': 'cat',
})
example(
  'hooks/agent-untrusted',
  (inputs) => ({
    files: {
      '.claude/agents/reader.md': markdown(
        'name: reader\ndescription: Reads.\nhooks:\n  PreToolUse:\n    - hooks: [{ type: command, command: exit 2 }]',
      ),
    },
    inputs,
  }),
  { 'a run with no trust': {}, 'a trusted run': { trust_workspace: true } },
)
example(
  'hooks/shipped-start-failed',
  (command) =>
    check({
      '.claude-plugin/plugin.json': { name: 'notes' },
      'hooks/hooks.json': hook('SessionStart', command),
    }),
  {
    'a command that needs what only the plugin’s users have': 'cat NOTES.md',
    'one that does without it': 'cat NOTES.md || true',
  },
)
