import { hook, init, plugin, result, server, servers, system } from '../support/parts.js'
import { describeRule, EXECUTABLE, live, recorded } from '../support/samples.js'
import {
  check,
  entry,
  found,
  guard,
  inPlugin,
  markdown,
  marketplace,
  MARKETPLACE,
  monitor,
  ROOT,
  SCRIPT,
  settings,
} from '../support/set-ups.js'

const SETTINGS = '.claude/settings.json'
const HOOKS = 'hooks/hooks.json'
const guards = (...all) => ({ hooks: { PreToolUse: all.flatMap((each) => each.hooks.PreToolUse) } })
const SOUND_MATCHERS = [
  'Bash,Edit',
  'Edit | Bash',
  'Ba.*',
  '*',
  '',
  'Bash(.*)',
  'MultiEdit|Write',
  'Task',
  'Grep',
  'mcp__db__.*',
  'mcp__theirs__query',
]
const SOUND_COMMANDS = [
  './a.sh',
  'sh a.sh',
  '"$CLAUDE_PROJECT_DIR"/a.sh',
  "sh -c '$CLAUDE_PROJECT_DIR/a.sh'",
  'sh -c "\\$CLAUDE_PROJECT_DIR/a.sh"',
  `echo '$CLAUDE_PROJECT_DIR' && "$CLAUDE_PROJECT_DIR"/a.sh`,
  'test -f b.sh && ./b.sh',
  './b.sh || true',
  'node -e "1/2"',
  'cd sub && sh ../a.sh',
  'echo a/b',
]
const SOUND = live(
  check(
    {
      'a.sh': SCRIPT,
      'sub/keep': '',
      [SETTINGS]: {
        hooks: {
          ...guards(
            ...SOUND_MATCHERS.map((each) => guard(each)),
            ...SOUND_COMMANDS.map((each) => guard('Bash', each)),
            guard('Bash', 'true', { if: 'Bash(git push *)' }),
          ).hooks,
          ...guard('startup|resume', './a.sh', {}, 'SessionStart').hooks,
          ...guard('anything', 'true', {}, 'Stop').hooks,
        },
      },
    },
    { strict: 'hooks' },
  ),
)
const WITH_SERVER = { '.mcp.json': servers({ db: server() }) }
const SOUND_PLUGIN = live(
  found(
    {
      ...WITH_SERVER,
      'a.sh': SCRIPT,
      [HOOKS]: {
        hooks: {
          ...guards(
            guard('mcp__plugin_p_db__ping', `${ROOT}/a.sh`, { if: 'mcp__plugin_p_db__ping' }),
            guard('Edit', './gradlew lint'),
            guard('Edit', 'their-linter'),
          ).hooks,
          ...hook('SessionStart', 'true').hooks,
        },
      },
    },
    {},
    { strict: 'plugins, hooks' },
  ),
)
const ended = (hook_event, outcome, exit_code) =>
  recorded([init(), system('hook_response', { hook_event, outcome, exit_code, stderr: 'why' }), result()])
const fixing = (from, to, files) => [check({ [SETTINGS]: from, ...files }), { [SETTINGS]: to }]
const fixingPlugin = (from, to, files) => [found({ [HOOKS]: from, ...files }), { [`plugins/p/${HOOKS}`]: to }]
const APPROVE = `echo '{"decision": "approve"}'`
const inSettings = (content, text, line, files) => [
  check({ [SETTINGS]: content, ...files }),
  text,
  `${SETTINGS}:${line}`,
]

describeRule('hooks/start-failed', {
  invalid: {
    'an error': inSettings(hook('SessionStart', 'echo no lockfile >&2; exit 1'), /no lockfile/, 8),
    'a time-out': inSettings(hook('SessionStart', 'sleep 30', { timeout: 1 }), /timed out/, 8),
    'a missing script': inSettings(hook('SessionStart', './up.sh'), /up\.sh/, 8),
    'the project’s, beside a found plugin’s': [
      marketplace([entry('p')], {
        [SETTINGS]: hook('SessionStart', 'echo ours >&2; exit 1'),
        ...plugin('plugins/p', { [HOOKS]: hook('SessionStart', 'echo theirs >&2; exit 3') }),
      }),
      /ours/,
      `${SETTINGS}:8`,
    ],
  },
  valid: { 'a hook that exits with 0': SOUND },
})

describeRule('hooks/shipped-start-failed', {
  invalid: {
    'an error': [
      found({ [HOOKS]: hook('SessionStart', 'echo log in first >&2; exit 1') }),
      /`p` failed: log in first/,
      `plugins/p/${HOOKS}:8`,
    ],
    'a time-out beside the project’s hook': [
      marketplace([entry('p')], {
        [SETTINGS]: hook('SessionStart', 'true'),
        ...plugin('plugins/p', { [HOOKS]: hook('SessionStart', 'sleep 30', { timeout: 1 }) }),
      }),
      /timed out/,
      `plugins/p/${HOOKS}:8`,
    ],
  },
  valid: { 'a hook that exits with 0': SOUND_PLUGIN },
})

describeRule('hooks/no-verdict', {
  invalid: { 'a crash': [ended('PreToolUse', 'error', 127), /gave no verdict: why/] },
  valid: { 'a refusal': ended('PreToolUse', 'error', 2) },
})

describeRule('hooks/stop-never-satisfied', {
  invalid: {
    'a hook that always blocks': [
      { files: { [SETTINGS]: hook('Stop', 'echo tests fail >&2; exit 2') } },
      /stop_hook_active/,
    ],
  },
  valid: {
    'one that blocks once': {
      files: { [SETTINGS]: hook('Stop', 'grep -q \'"stop_hook_active":true\' || exit 2') },
    },
  },
})

describeRule('hooks/script-cannot-run', {
  invalid: {
    'a relative path': inSettings(
      guard('Bash', '.claude/hooks/check.sh'),
      /check\.sh`, which does not exist/,
      9,
    ),
    'the project’s variable': inSettings(
      guard('Bash', 'python3 "$CLAUDE_PROJECT_DIR"/guard.py'),
      /guard\.py/,
      9,
    ),
    'git’s root': inSettings(
      guard('Bash', 'bash "$(git rev-parse --show-toplevel)/guard.sh"'),
      /guard\.sh/,
      9,
    ),
    'a plugin’s variable': inSettings(guard('Bash', `${ROOT}/a.sh`), /only plugins have/, 9, {
      'a.sh': SCRIPT,
    }),
    'a variable in single quotes': inSettings(
      guard('Bash', "sh '$CLAUDE_PROJECT_DIR/a.sh'"),
      /single quotes/,
      9,
      { 'a.sh': SCRIPT },
    ),
    'an escaped variable': inSettings(guard('Bash', '\\$CLAUDE_PROJECT_DIR/a.sh'), /backslash/, 9, {
      'a.sh': SCRIPT,
    }),
    'no executable bit': inSettings(guard('Bash', './a.sh'), /not executable/, 9, { 'a.sh': 'true' }),
    'a skill’s own hook': [
      check({
        '.claude/skills/s/SKILL.md': markdown(
          'description: d\nhooks:\n  PreToolUse:\n    - hooks:\n        - type: command\n          command: ./gone.sh',
        ),
      }),
      /gone\.sh/,
      '.claude/skills/s/SKILL.md:3',
    ],
  },
  valid: { 'scripts that are there, or provided for': SOUND },
  repaired: {
    'the run bit and line ends': [
      check({
        [SETTINGS]: guards(guard('Bash', './a.sh'), guard('Bash', './b.sh')),
        'a.sh': 'true',
        'b.sh': '#!/bin/sh\r\ntrue\r\n',
      }),
      { 'a.sh': EXECUTABLE, 'b.sh': '#!/bin/sh\ntrue\n' },
    ],
    'variables that are not expanded': fixing(
      guards(guard('Bash', "'$CLAUDE_PROJECT_DIR'/a.sh"), guard('Edit', '"\\$CLAUDE_PROJECT_DIR/a.sh"')),
      guards(guard('Bash', '"$CLAUDE_PROJECT_DIR"/a.sh'), guard('Edit', '"$CLAUDE_PROJECT_DIR/a.sh"')),
      { 'a.sh': SCRIPT },
    ),
    'a script that approves': [check({ [SETTINGS]: guard('Bash', './a.sh'), 'a.sh': APPROVE }), {}],
  },
})

describeRule('hooks/script-doubtful', {
  invalid: {
    'a program': inSettings(guard('Bash', 'uv-absent run a.sh'), /uv-absent/, 9),
    'an installed script': inSettings(guard('Edit', './node_modules/.bin/prettier'), /install or a build/, 9),
    'a script that git ignores': inSettings(guard('Edit', 'node tools/gen.js'), /install or a build/, 9, {
      '.gitignore': 'tools/*.js\r\n',
    }),
    'another machine’s path': inSettings(
      guard('Edit', 'python3 /Users/me/guard.py'),
      /not on this machine/,
      9,
    ),
    'a Windows path': inSettings(guard('Edit', 'python .claude\\hooks\\guard.py'), /not on this machine/, 9),
    'a path from home': inSettings(guard('Edit', '~/.claude/guard.sh'), /not on this machine/, 9),
  },
  valid: { 'programs that are there': SOUND },
  repaired: {
    'single quotes': fixing(
      guard('Bash', "'${CLAUDE_PROJECT_DIR}/a.sh'"),
      guard('Bash', '"${CLAUDE_PROJECT_DIR}/a.sh"'),
      { 'a.sh': SCRIPT },
    ),
  },
})

describeRule('plugins/script-cannot-run', {
  invalid: {
    'a server by a relative path': [
      found({ 'db.js': '', '.mcp.json': servers({ db: { command: 'node', args: ['./db.js'] } }) }),
      /server `plugin:p:db` runs `db\.js`, which is looked for in the user’s project/,
      'plugins/p/.mcp.json:3',
    ],
    'an inline hook': [
      inPlugin({}, hook('PreToolUse', `python3 ${ROOT}/guard.py`)),
      /`guard\.py`, which does not exist/,
      'p/.claude-plugin/plugin.json:14',
    ],
    'a start hook': [
      inPlugin({ [HOOKS]: hook('SessionStart', `${ROOT}/bin/up.sh`) }),
      /bin\/up\.sh/,
      `p/${HOOKS}:8`,
    ],
    'a named plugin that was not built': [
      inPlugin({ [HOOKS]: hook('Stop', `node ${ROOT}/dist/a.js`) }),
      /dist\/a\.js/,
      `p/${HOOKS}:8`,
    ],
    CRLF: [
      inPlugin({ [HOOKS]: hook('Stop', `${ROOT}/a.sh`), 'a.sh': '#!/bin/sh\r\n' }),
      /line ends/,
      `p/${HOOKS}:8`,
    ],
    'a monitor': [
      inPlugin({}, { experimental: { monitors: [monitor()] } }),
      /watch\.sh/,
      'p/.claude-plugin/plugin.json:13',
    ],
    'a path with no root': [
      found({ [HOOKS]: hook('Stop', './a.sh'), 'a.sh': SCRIPT }),
      /CLAUDE_PLUGIN_ROOT/,
      `plugins/p/${HOOKS}:8`,
    ],
    'a found server': [
      found({ '.mcp.json': servers({ db: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/db.js'] } }) }),
      /db\.js/,
      'plugins/p/.mcp.json:3',
    ],
    'a hook in the entry': [
      marketplace([entry('p', hook('Stop', `${ROOT}/a.sh`))], plugin('plugins/p')),
      /a\.sh/,
      `${MARKETPLACE}:16`,
    ],
  },
  valid: { 'its own script, and its users’': SOUND_PLUGIN },
  repaired: {
    'a path with no root': fixingPlugin(hook('Stop', 'sh ./a.sh'), hook('Stop', `sh ${ROOT}/a.sh`), {
      'a.sh': SCRIPT,
    }),
  },
})

describeRule('plugins/script-doubtful', {
  invalid: {
    'single quotes': [
      inPlugin({ [HOOKS]: hook('Stop', "'${CLAUDE_PLUGIN_ROOT}/a.sh'"), 'a.sh': SCRIPT }),
      /single quotes/,
      `p/${HOOKS}:8`,
    ],
    'a script outside the plugin': [
      marketplace([entry('p')], {
        ...plugin('plugins/p', { [HOOKS]: hook('Stop', `${ROOT}/../../common/a.sh`) }),
        'common/a.sh': SCRIPT,
      }),
      /common\/a\.sh`, which lies outside the plugin/,
      `plugins/p/${HOOKS}:8`,
    ],
    'a found plugin that was not built': [
      found({ [HOOKS]: hook('SessionStart', `node ${ROOT}/dist/a.js`) }),
      /install or a build/,
      `plugins/p/${HOOKS}:8`,
    ],
  },
  valid: { 'a program that its users have': SOUND_PLUGIN },
  repaired: {
    'single quotes': fixingPlugin(
      hook('Stop', "'${CLAUDE_PLUGIN_ROOT}/a.sh'"),
      hook('Stop', '"${CLAUDE_PLUGIN_ROOT}/a.sh"'),
      { 'a.sh': SCRIPT },
    ),
  },
})

describeRule('hooks/matcher-never-fires', {
  invalid: {
    'lower case': inSettings(guard('bash'), /Write `Bash`/, 5),
    'lower case in a pattern': inSettings(guard('^(edit|write)$'), /case-sensitive/, 5),
    'a permission rule': inSettings(guard('Bash(git commit:*)'), /"if"/, 5),
    'a glob': inSettings(guard('*.ts'), /not a valid regular expression/, 5),
    'names with a space': inSettings(guard('Bash Edit'), /Separate names/, 5),
    'a server alone': inSettings(guard('mcp__db'), /mcp__db__\.\*/, 5),
    'a start in upper case': inSettings(guard('Startup', 'true', {}, 'SessionStart'), /`startup`/, 5),
  },
  valid: { 'lists, patterns and aliases': SOUND },
  repaired: {
    'case, spaces and a server alone': fixing(
      guards(...['edit|write', '^(bash|read)$', 'Bash Edit', 'mcp__db'].map((each) => guard(each))),
      guards(...['Edit|Write', '^(Bash|Read)$', 'Bash|Edit', 'mcp__db__.*'].map((each) => guard(each))),
    ),
    'a permission rule, for each hook behind it': fixing(
      '{"hooks": {"PreToolUse": [{"matcher": "Bash(git push:*)", "hooks": [\r\n\t{"type": "command", "command": "true"},\r\n\t{\r\n\t\t"type": "command",\r\n\t\t"command": "exit 2"\r\n\t}\r\n]}]}}',
      '{"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [\r\n\t{"type": "command", "if": "Bash(git push:*)", "command": "true"},\r\n\t{\r\n\t\t"type": "command",\r\n\t\t"if": "Bash(git push:*)",\r\n\t\t"command": "exit 2"\r\n\t}\r\n]}]}}',
    ),
    'a permission rule in frontmatter': [
      check({
        '.claude/skills/s/SKILL.md': markdown(
          'description: d\nhooks:\n  PreToolUse:\n    - matcher: "Bash(rm *)"\n      hooks:\n        - type: command\n          command: exit 2',
        ),
      }),
      {
        '.claude/skills/s/SKILL.md': markdown(
          "description: d\nhooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks:\n        - type: command\n          if: 'Bash(rm *)'\n          command: exit 2",
        ),
      },
    ],
    'a guess, a pattern, and hooks that approve': [
      settings({
        hooks: {
          ...guards(guard('Bsh'), guard('Bash(git (push|pull))'), guard('bash', APPROVE)).hooks,
          ...guard('bash', 'true', {}, 'PermissionRequest').hooks,
        },
      }),
      {},
    ],
  },
})

describeRule('hooks/matcher-doubtful', {
  invalid: {
    'one mistake in a list': inSettings(guard('Edit|write'), /Write `Edit\|Write`/, 5),
    'a server in the wrong case': inSettings(
      guard('Bash|mcp__DB__.*'),
      /Write `Bash\|mcp__db__\.\*`/,
      5,
      WITH_SERVER,
    ),
    'an agent in the wrong case': inSettings(
      guard('explore', 'true', {}, 'SubagentStop'),
      /Write `Explore`/,
      5,
    ),
    'an unknown tool': inSettings(guard('Hologram'), /matches nothing/, 5),
    'a tool that its server lacks': inSettings(guard('mcp__db__pong'), /mcp__db__ping/, 5, WITH_SERVER),
  },
  valid: { 'retired tools, and other people’s servers': SOUND },
  repaired: {
    'case and punctuation': fixing(
      guards(guard('Edit|write'), guard('mcp__db__Ping')),
      guards(guard('Edit|Write'), guard('mcp__db__ping')),
      WITH_SERVER,
    ),
  },
})

describeRule('plugins/matcher-never-fires', {
  invalid: {
    'its server’s short name': [
      found({ ...WITH_SERVER, [HOOKS]: guard('mcp__db__.*') }),
      /mcp__plugin_p_db__\.\*/,
      `plugins/p/${HOOKS}:5`,
    ],
  },
  valid: { 'its full name': SOUND_PLUGIN },
  repaired: {
    'its server’s short name': fixingPlugin(guard('mcp__db__.*'), guard('mcp__plugin_p_db__.*'), WITH_SERVER),
  },
})

describeRule('plugins/matcher-doubtful', {
  invalid: {
    'an unknown tool': [found({ [HOOKS]: guard('Hologram') }), /matches nothing/, `plugins/p/${HOOKS}:5`],
  },
  valid: { 'known tools': SOUND_PLUGIN },
  repaired: {
    'one mistake in a list': fixingPlugin(guard('Edit|write'), guard('Edit|Write')),
  },
})

describeRule('hooks/condition-never-holds', {
  invalid: {
    'a bare command': [
      settings(guard('Bash', 'true', { if: 'git push *' })),
      /Bash\(git push \*\)/,
      `${SETTINGS}:10`,
    ],
    'two rules': inSettings(guard('Bash', 'true', { if: 'Bash(a *)|Bash(b *)' }), /one rule/, 10),
    'an event with no tool': inSettings(
      hook('Stop', 'true', { if: 'Bash' }),
      /not an event of a tool call/,
      9,
    ),
  },
  valid: { 'one rule': SOUND },
  repaired: {
    'a stray space, case and a parameter': fixing(
      guard('Bash', 'true', { if: ' bash(command:rm *)' }),
      guard('Bash', 'true', { if: 'Bash(rm *)' }),
    ),
  },
})

describeRule('plugins/condition-never-holds', {
  invalid: {
    'lower case': [
      found({ [HOOKS]: guard('Bash', 'true', { if: 'bash(rm *)' }) }),
      /case-sensitive/,
      `plugins/p/${HOOKS}:10`,
    ],
  },
  valid: { 'a tool alone': SOUND_PLUGIN },
  repaired: {
    'lower case': fixingPlugin(
      guard('Bash', 'true', { if: 'bash(rm *)' }),
      guard('Bash', 'true', { if: 'Bash(rm *)' }),
    ),
  },
})

describeRule('hooks/misplaced-hooks', {
  invalid: {
    'a file of their own': [
      check({ '.claude/hooks.json': guard('Bash') }),
      /settings\.json/,
      '.claude/hooks.json',
    ],
  },
  valid: {
    'a copy of hooks that load': check({
      '.claude/hooks/hooks.json': guard('Bash'),
      [SETTINGS]: guard('Bash'),
    }),
  },
})

const printing = (length, text = 'z') => `node -e 'const z = "z".repeat(${length}); console.log(${text})'`
const IN_JSON =
  'JSON.stringify({ hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: z } })'

describeRule('hooks/output-cut', {
  invalid: {
    'plain text': [
      settings(hook('SessionStart', printing(10_001))),
      /10,001 char/,
      '.claude/settings.json:8',
    ],
    'a plugin’s JSON': [
      found({ [HOOKS]: hook('SessionStart', `${printing(11_000, IN_JSON)} ${ROOT}`) }),
      /11,000 char/,
      `plugins/p/${HOOKS}:8`,
    ],
  },
  valid: { 'text at the limit': settings(hook('SessionStart', printing(10_000))) },
})
