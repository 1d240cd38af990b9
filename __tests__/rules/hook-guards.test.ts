// Hooks that load and still cannot do their work. On the real CLI, each mistake here lets the guarded call run.
import { expect, test } from '@jest/globals'
import { runInProcess } from '../support/in-process-step.js'
import { hook, server, servers } from '../support/parts.js'
import { describeRule, live } from '../support/samples.js'
import { check, found, guard, markdown, ROOT } from '../support/set-ups.js'

const SETTINGS = '.claude/settings.json'
const HOOKS = 'hooks/hooks.json'
const AT = '"$CLAUDE_PROJECT_DIR"'
const sh = (text) => `#!/bin/sh\n${text}\n`
const BLOCK = { 'block.sh': sh('grep -q rm && exit 2') }
const DB = { '.mcp.json': servers({ db: server('extra', 'drop_table') }) }
const printing = (output) => sh(`echo '${JSON.stringify(output)}'`)
const DENY = { hookEventName: 'PreToolUse', permissionDecision: 'deny' }
const SCRIPTS = {
  ...BLOCK,
  'log.sh': sh('# Unlike a guard, this does not exit 2.\ncat >> log'),
  'deny.sh': printing({ hookSpecificOutput: DENY }),
  'old-style.sh': printing({ decision: 'block' }),
  'approve.sh': printing({ hookSpecificOutput: { ...DENY, permissionDecision: 'allow' }, or: 'deny' }),
  'no-event.sh': printing({ hookSpecificOutput: { permissionDecision: 'deny' } }),
  'top-level.sh': printing({ permissionDecision: 'deny' }),
  'wrong-value.sh': printing({ decision: 'deny' }),
  'exit-1.sh': sh('echo "Blocked: no rm" >&2\nexit 1'),
  'needs-jq.sh': sh('command -v jq || exit 1\necho "Blocked" >&2\nexit 2'),
  'helper.sh': sh('. "$(dirname "$0")/lib.sh"\necho "Blocked" >&2\nexit 1'),
  'wrong-field.sh': sh("c=$(jq -r '.command')\nexit 2"),
  'env.py': 'import os, sys\nif "rm" in os.environ.get("CLAUDE_TOOL_INPUT", ""):\n    sys.exit(2)\n',
  'argument.sh': sh('COMMAND="$1"\nexit 2'),
  'stdin.sh': sh('INPUT=$(cat)\necho "${INPUT:-$CLAUDE_TOOL_INPUT}" | grep -q rm && exit 2'),
  'piped.sh': sh('F=$(echo "$CLAUDE_TOOL_INPUT" | node -e "process.stdin.pipe(process.stdout)")'),
  'own-name.sh': sh('TOOL_NAME=Bash\necho "$TOOL_NAME"'),
}
const asHook = (each) => ({ type: 'command', ...(typeof each === 'string' ? { command: each } : each) })
const guarding = (...all) => ({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks: all.map(asHook) }] } })
const calling = (name, tool) => ({ type: 'mcp_tool', server: name, tool })
const when = (condition) => ({ command: 'exit 2', if: condition })

const WORKING = [
  `${AT}/block.sh`,
  `cd ${AT} && ./block.sh`,
  'sh "$(git rev-parse --show-toplevel)/block.sh"',
  `[ ! -f ${AT}/block.sh ] || ${AT}/block.sh`,
  `${AT}/deny.sh || true`,
  `${AT}/old-style.sh`,
  `${AT}/needs-jq.sh`,
  `${AT}/helper.sh`,
  `${AT}/stdin.sh "$TOOL_INPUT"`,
  `${AT}/own-name.sh`,
  'FILE=$(jq -r .tool_input.file_path); echo "$FILE"',
  'echo "$CLAUDE_TOOL_NAME" >> log; cat >> log',
  'bash -c "[[ -f a ]]"',
  './log.sh',
  { command: './log.sh', async: true },
  { command: `${AT}/block.sh`, asyncRewake: true },
  { command: `${AT}/exit-1.sh`, onFailure: 'block' },
  { command: 'sh', args: ['${CLAUDE_PROJECT_DIR}/block.sh'] },
  { command: 'sh', args: ['-c', '"$CLAUDE_PROJECT_DIR"/block.sh'] },
  calling('db', 'ping'),
  { type: 'prompt', prompt: 'Is it safe?', model: 'claude-sonnet-5' },
  when('Bash(npm run test:* --watch)'),
  when('Bash(command:*)'),
]
const SOUND = live(check({ ...SCRIPTS, ...DB, [SETTINGS]: guarding(...WORKING) }, { strict: 'hooks' }))
const SOUND_PLUGIN = live(
  found(
    {
      ...BLOCK,
      ...DB,
      [HOOKS]: guarding(`${ROOT}/block.sh`, calling('plugin:p:db', 'ping'), {
        command: 'echo',
        args: ['${user_config.level}'],
      }),
    },
    { userConfig: { level: { type: 'string', title: 'Level', description: 'How strict', default: 'high' } } },
    { strict: 'plugins' },
  ),
)

// prettier-ignore
const MISTAKES = [
  [{ command: `${AT}/block.sh`, async: true }, 'guard-cannot-refuse', 'warn', /background/],
  [`${AT}/block.sh &`, 'guard-cannot-refuse', 'warn', /Remove the `&`/],
  [`${AT}/block.sh || true`, 'guard-cannot-refuse', 'warn', /`\|\| true` turns/],
  [`${AT}/block.sh | tee -a log`, 'guard-cannot-refuse', 'warn', /tee -a log` turns/],
  [`${AT}/no-event.sh`, 'guard-cannot-refuse', 'warn', /lacks `hookEventName`/],
  [`${AT}/top-level.sh`, 'guard-cannot-refuse', 'warn', /only inside `hookSpecificOutput`/],
  [`${AT}/wrong-value.sh`, 'guard-cannot-refuse', 'warn', /not a valid `decision`/],
  [`${AT}/exit-1.sh`, 'guard-cannot-refuse', 'warn', /exits with 1/],
  [`${AT}/wrong-field.sh`, 'guard-cannot-refuse', 'warn', /Read `\.tool_input\.command`/],
  [{ type: 'prompt', prompt: 'Is it safe?', model: 'sonnet' }, 'guard-cannot-refuse', 'warn', /takes no alias/],
  ['sh block.sh', 'guard-path-relative', 'warn', /"\$CLAUDE_PROJECT_DIR"\/block\.sh/],
  ['"$PWD"/deny.sh', 'guard-path-relative', 'warn', /deny\.sh/],
  [`sh ${AT}/env.py`, 'variable-never-set', 'warn', /\$CLAUDE_TOOL_INPUT/],
  [`${AT}/piped.sh`, 'variable-never-set', 'warn', /\$CLAUDE_TOOL_INPUT/],
  [`${AT}/argument.sh`, 'variable-never-set', 'warn', /no argument/],
  [`echo "$TOOL_INPUT" | ${AT}/stdin.sh`, 'variable-never-set', 'warn', /\$TOOL_INPUT/],
  ['"$CLAUDE_PROJECT_ROOT"/block.sh', 'variable-never-set', 'warn', /Write `\$CLAUDE_PROJECT_DIR`/],
  [{ command: 'sh ${CLAUDE_PROJECT_DIR}/block.sh', args: [] }, 'command-cannot-start', 'fail', /name of one program/],
  [{ command: 'sh', args: ['$CLAUDE_PROJECT_DIR/block.sh'] }, 'command-cannot-start', 'fail', /spelled exactly so/],
  [{ command: '"${CLAUDE_PROJECT_DIR}/block.sh"', args: [] }, 'command-cannot-start', 'fail', /quotes/],
  ['[[ -f lock ]] && exit 2', 'command-cannot-start', 'warn', /does not know `\[\[`/],
  [calling('DB', 'ping'), 'server-unknown', 'fail', /Write `db`/],
  [calling('policy', 'ping'), 'server-unknown', 'warn', /Declare the server/],
  [calling('db', 'dropTable'), 'server-unknown', 'fail', /Write `drop_table`/],
  [when('Bash(a *) && Bash(b *)'), 'condition-never-holds', 'fail', /one rule/],
  [when('Bash(a *), Bash(b *)'), 'condition-never-holds', 'fail', /one rule/],
  [when('Bash|Edit'), 'condition-never-holds', 'fail', /one rule/],
  [when('Bash(rm *) '), 'condition-never-holds', 'fail', /stray space/],
  [when('Bash(command:rm *)'), 'condition-never-holds', 'fail', /Write `Bash\(rm \*\)`/],
  [when('Bash(git:* push)'), 'condition-never-holds', 'fail', /only at the end/],
  [when('Edit(*.ts)'), 'condition-never-holds', 'fail', /lets no such call through/],
  [when('Edit(*.{ts,js})'), 'condition-never-holds', 'fail', /braces/],
  [when('mcp__db__*'), 'condition-never-holds', 'fail', /whole name of one tool/],
  [when('Bash(git push*|git commit*)'), 'condition-never-holds', 'warn', /does not mean/],
]

test.concurrent('each mistake in one file gives one finding, on its own line', async () => {
  const lines = MISTAKES.map(([each]) => JSON.stringify(asHook(each))).join(',\n')
  const content = `{"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [\n${lines}\n]}]}}`
  const { findings } = await runInProcess(check({ ...SCRIPTS, ...DB, [SETTINGS]: content }))
  expect(
    findings
      .filter(({ rule }) => rule !== 'hooks/script-doubtful')
      .sort((a, b) => a.line - b.line)
      .map(({ line, rule, level, message, fix }) => [line, rule, level, `${message} ${fix}`]),
  ).toEqual(
    MISTAKES.map(([, rule, level, text], index) => [
      index + 2,
      `hooks/${rule}`,
      level,
      expect.stringMatching(text),
    ]),
  )
})

const inProject = (content, files) => check({ ...SCRIPTS, ...files, [SETTINGS]: content })
const inFound = (each, text, line = 9, files = {}) => [
  found({ ...BLOCK, ...files, [HOOKS]: guarding(each) }),
  text,
  `plugins/p/${HOOKS}:${line}`,
]
const agent = (command) =>
  markdown(
    `name: a\ndescription: Use when: asked\nhooks:\n  PreToolUse:\n    - hooks:\n        - type: command\n          command: ${command} # ours`,
  )

describeRule('hooks/guard-path-relative', {
  invalid: {
    'a script from the current folder': [
      inProject(guarding('./block.sh')),
      /changes folder/,
      `${SETTINGS}:9`,
    ],
  },
  valid: { 'paths from the project, and a hook that only logs': SOUND },
  repaired: {
    'every mention, in both forms and in frontmatter': [
      inProject(guarding('test -f block.sh && sh ./block.sh', { command: 'sh', args: ['deny.sh'] }), {
        '.claude/agents/a.md': agent('"./block.sh"'),
      }),
      {
        [SETTINGS]: JSON.stringify(
          guarding(`test -f ${AT}/block.sh && sh ${AT}/block.sh`, {
            command: 'sh',
            args: ['${CLAUDE_PROJECT_DIR}/deny.sh'],
          }),
          null,
          2,
        ),
        '.claude/agents/a.md': agent(`'${AT}/block.sh'`),
      },
    ],
    'a guard that may also approve': [inProject(guarding('./approve.sh')), {}],
  },
})

describeRule('hooks/guard-cannot-refuse', {
  invalid: {
    'a Stop hook in the background': [
      inProject(hook('Stop', 'exit 2', { async: true })),
      /async/,
      `${SETTINGS}:9`,
    ],
  },
  valid: { 'guards that refuse': SOUND },
})

describeRule('plugins/guard-cannot-refuse', {
  invalid: { 'in the background': inFound({ command: `${ROOT}/block.sh`, async: true }, /async/, 10) },
  valid: { 'a guard that is waited for': SOUND_PLUGIN },
})

describeRule('hooks/variable-never-set', {
  invalid: {
    'a formatter': [
      inProject(guard('Edit', 'cat $CLAUDE_FILE_PATHS', {}, 'PostToolUse')),
      /tool_input\.file_path/,
      `${SETTINGS}:9`,
    ],
    'an invented name': [
      inProject(guard('Bash', 'echo "$CLAUDE_NOTIFICATION"')),
      /\.message/,
      `${SETTINGS}:9`,
    ],
  },
  valid: {
    'hooks that read stdin, or set the variable': SOUND,
    'a switch, a default and a real variable': inProject(
      guard('Bash', '[ -n "$CLAUDE_QUIET" ] || echo ${CLAUDE_LOG:-log} $CLAUDE_CODE_SESSION_ID'),
    ),
  },
})

describeRule('plugins/variable-never-set', {
  invalid: { 'a folder': inFound('${CLAUDE_PLUGIN_DIR}/block.sh', /Write `\$\{CLAUDE_PLUGIN_ROOT\}`/) },
  valid: { 'its root': SOUND_PLUGIN },
})

describeRule('hooks/command-cannot-start', {
  invalid: {
    'a start hook, whose failure it explains': [
      inProject(hook('SessionStart', 'sh log.sh', { args: [] })),
      /"args": \["log\.sh"\]/,
      `${SETTINGS}:8`,
    ],
  },
  valid: { 'one program with its arguments': SOUND },
  repaired: {
    'a command line': [
      inProject(guarding({ command: `sh ${AT}/block.sh`, args: [] })),
      {
        [SETTINGS]: JSON.stringify(guarding({ command: 'sh', args: ['X'] }), null, 2).replace(
          /\[\s*"X"\s*\]/,
          () => '["${CLAUDE_PROJECT_DIR}/block.sh"]',
        ),
      },
    ],
    'a command line whose script may approve': [
      inProject(guarding({ command: `sh ${AT}/approve.sh`, args: [] })),
      {},
    ],
  },
})

describeRule('plugins/command-cannot-start', {
  invalid: {
    'an option in shell form': inFound(
      `${ROOT}/block.sh \${user_config.level}`,
      /CLAUDE_PLUGIN_OPTION_LEVEL/,
    ),
  },
  valid: { 'an option in exec form': SOUND_PLUGIN },
  repaired: {
    quotes: [
      found({ ...BLOCK, [HOOKS]: guarding({ command: `${ROOT}/block.sh`, args: [] }) }),
      { [`plugins/p/${HOOKS}`]: guarding({ command: '${CLAUDE_PLUGIN_ROOT}/block.sh', args: [] }) },
    ],
  },
})

describeRule('hooks/server-unknown', {
  invalid: {
    'a tool that it lacks': [
      inProject(guarding(calling('db', 'scan')), DB),
      /`ping`, `drop_table`/,
      `${SETTINGS}:10`,
    ],
  },
  valid: { 'a tool that it has': SOUND },
})

describeRule('plugins/server-unknown', {
  invalid: { 'its server’s short name': inFound(calling('db', 'ping'), /Write `plugin:p:db`/, 9, DB) },
  valid: { 'its full name': SOUND_PLUGIN },
})

const besideMatcher = {
  hooks: { PreToolUse: [{ matcher: 'Bash', if: 'Bash(rm *)', hooks: [asHook('exit 2')] }] },
}

describeRule('hooks/condition-misplaced', {
  invalid: { 'beside the matcher': [inProject(besideMatcher), /every call/, `${SETTINGS}:5`] },
  valid: { 'in the hook': SOUND },
})

describeRule('plugins/condition-misplaced', {
  invalid: {
    'beside the matcher': [found({ [HOOKS]: besideMatcher }), /every call/, `plugins/p/${HOOKS}:5`],
  },
  valid: { 'no condition': SOUND_PLUGIN },
})

describeRule('hooks/timeout-in-milliseconds', {
  invalid: {
    '5000': [inProject(guard('Bash', 'true', { timeout: 5000 })), /83 minutes.*write `5`/s, `${SETTINGS}:10`],
  },
  valid: { 'five hours': inProject(guard('Bash', 'true', { timeout: 18_000 })) },
})

describeRule('plugins/timeout-in-milliseconds', {
  invalid: { '30000': inFound({ command: 'true', timeout: 30_000 }, /8 hours/, 10) },
  valid: { 'half an hour': found({ [HOOKS]: guard('Bash', 'true', { timeout: 1800 }) }) },
})
