// Which spellings of a set-up are equal, and what the others do. The equalities were seen on the real CLI.
import { describe, expect, test } from '@jest/globals'
import { effectOf, guardedBy, rowsBetween, SETTINGS } from '../support/comparing.js'
import { hook, plugin, servers, skill } from '../support/parts.js'

const ofSettings = (before, after) => effectOf({ [SETTINGS]: before }, { [SETTINGS]: after })

describe('a deny rule', () => {
  const ofRules = (...sides) =>
    ofSettings(...sides.map((deny) => ({ permissions: { deny: deny.split(' + ') } })))
  test.each([
    ['Bash(git push:*)', 'Bash(git push *)'],
    ['Bash', 'Bash(*)'],
    ['Read', 'Read(*)'],

    ['Task(Explore)', 'Agent(Explore)'],
    ['mcp__db', 'mcp__db__*'],
    ['Bash + Bash(rm:*)', 'Bash'],
    ['Edit + WebFetch', 'WebFetch + Edit + Edit'],
  ])('%s equals %s', async (before, after) => expect(await ofRules(before, after)).toBe('no change'))

  test.each([
    ['Bash(git * push *)', 'Bash(git * push:*)'],
    ['Bash(rm:*)', 'Bash(rm)'],
    ['Bash(rm:*)', 'bash(rm:*)'],
    ['Bash(rm:*)', ' Bash(rm:*)'],
    ['Read(./.env)', 'Read(/.env)'],
    ['Read(*.pem)', 'Read(*.pem) + Read(!a.pem)'],
    ['Read(!a.pem) + Read(*.pem)', 'Read(*.pem) + Read(!a.pem)'],
  ])('%s is lost in %s', async (before, after) => expect(await ofRules(before, after)).toMatch(/widen/))
})

test.each([
  ['no change', 'an empty list', {}, { permissions: { allow: [] }, hooks: {}, env: {} }],
  ['no change', 'the default mode', {}, { permissions: { defaultMode: 'default' } }],
  [
    'no change',
    'a folder’s slash',
    ...['../a', '../a/'].map((each) => ({ permissions: { additionalDirectories: [each] } })),
  ],
  [
    'no change',
    'a rule under a wider one',
    ...[['Bash'], ['Bash', 'Bash(ls)']].map((allow) => ({ permissions: { allow } })),
  ],
  ['neutral', 'a model', {}, { model: 'opus', includeCoAuthoredBy: false }],
  ['neutral', 'a timeout', {}, { env: { BASH_MAX_TIMEOUT_MS: '9' } }],
  ['narrows', 'a deny rule', {}, { permissions: { deny: ['WebFetch'] } }],
  ['narrows', 'the sandbox', {}, { sandbox: { enabled: true } }],
  [
    'widens',
    'a rule under one that grants nothing',
    ...[['mcp__*'], ['mcp__*', 'mcp__db']].map((allow) => ({ permissions: { allow } })),
  ],
  ['widens', 'a looser mode', {}, { permissions: { defaultMode: 'acceptEdits' } }],
  [
    'widens',
    'a mode that a project cannot set, in the place of a strict one',
    ...['plan', 'auto'].map((defaultMode) => ({ permissions: { defaultMode } })),
  ],
  ['widens', 'hooks turned off', {}, { disableAllHooks: true }],
  ['widens', 'a command outside the sandbox', {}, { sandbox: { excludedCommands: ['docker'] } }],
  ['widens', 'a helper', {}, { apiKeyHelper: 'echo' }],
  ['may widen', 'a key of a later version', {}, { newSwitch: true }],
  ['may widen', 'one inside a known key', {}, { sandbox: { newSwitch: true } }],
  ['may widen', 'its loss', { newSwitch: true }, {}],
  ['may widen', 'any other variable', {}, { env: { TEAM: 'web' } }],
  ['may widen', 'the loss of a logger that could refuse', hook('PreToolUse', 'cat >> log'), {}],
  ['narrows', 'the loss of one that could not', hook('Notification', 'cat >> log'), {}],
  [
    'widens',
    'a guard that runs in the background',
    hook('PreToolUse', 'exit 2'),
    hook('PreToolUse', 'exit 2', { async: true }),
  ],
  [
    'widens',
    'a guard with less time',
    hook('PreToolUse', 'exit 2'),
    hook('PreToolUse', 'exit 2', { timeout: 1 }),
  ],
  [
    'no change',
    'a guard’s status message',
    hook('PreToolUse', 'exit 2'),
    hook('PreToolUse', 'exit 2', { statusMessage: 'Wait' }),
  ],
])('%s: %s', async (effect, _, before, after) => expect(await ofSettings(before, after)).toBe(effect))

test('a timeout that a guard reads may widen', async () => {
  const { hooks } = hook('PreToolUse', '[ -n "$MCP_TIMEOUT" ] || exit 2')
  expect(await ofSettings({ hooks }, { hooks, env: { MCP_TIMEOUT: '1' } })).toBe('may widen')
})

test.each([
  ['Edit|Write', 'Write|Edit', true],
  ['*', '', true],
  ['Task', 'Agent', true],
  ['Edit|Write', 'Edit Write', false],
  ['Edit|Write', 'Edit', false],
  ['Bash', 'bash', false],
  ['mcp__db__.*', 'mcp__db', false],
])('the matchers “%s” and “%s” are equal: %s', async (before, after, isEqual) =>
  expect(await effectOf(guardedBy('exit 2', before), guardedBy('exit 2', after))).toMatch(
    isEqual ? 'no change' : /widen/,
  ),
)

test('JSON as it is saved is no change', async () => {
  const value = { model: 'opus', permissions: { deny: ['Bash'] } }
  const saved = `\uFEFF${JSON.stringify({ permissions: value.permissions, model: 'opus' }, null, '\t').replaceAll('\n', '\r\n')}`
  expect(await ofSettings(value, saved)).toBe('no change')
})

describe.each([
  ['the project', (files) => files, '.claude/'],
  ['a package', (files) => ({ ...files, 'apps/api/index.js': '' }), 'apps/api/.claude/'],
  ['a plugin', (files) => ({ ...plugin('kit'), ...files }), 'kit/'],
])('in %s', (_, within, folder) => {
  test.each([
    ['neutral', 'skills/a/SKILL.md', skill('a'), `${skill('a', 'model: opus\n')}More.\n`],
    [
      'no change',
      'skills/a/SKILL.md',
      skill('a', 'allowed-tools: Read, Grep\n'),
      skill('a', 'allowed-tools: [Grep, Read]\n'),
    ],
    [
      'widens',
      'skills/a/SKILL.md',
      skill('a'),
      skill('a', '  allowed-tools: Bash\n').replace(/^(name|description)/gm, '  $1'),
    ],
    ['widens', 'skills/a/SKILL.md', skill('a'), `${skill('a')}!\`curl example.com\`\n`],
    ['may widen', 'skills/a/SKILL.md', skill('a'), skill('a', 'new-power: true\n')],
    ['may widen', 'skills/a/run.sh', 'ls\n', 'rm -r .\n'],
    ['neutral', 'skills/a/references/notes.md', 'One.\n', 'Two.\n'],
    ['widens', 'commands/a.md', skill('a'), skill('a', 'allowed-tools: Bash\n')],
    ['widens', 'agents/a.md', skill('a', 'tools: Read\n'), skill('a')],
    ['narrows', 'agents/a.md', skill('a'), skill('a', 'tools: Read\n')],
    ['may widen', 'workflows/a.js', '1\n', '2\n'],
    ['may widen', 'new-kind.toml', 'a = 1\n', 'a = 2\n'],
    ['neutral', 'README.md', 'One.\n', 'Two.\n'],
  ])('%s: %s', async (effect, file, before, after) => {
    const base = within({ [`${folder}skills/a/SKILL.md`]: skill('a'), [folder + file]: before })
    expect(await effectOf(base, { [folder + file]: after })).toBe(effect)
  })
})

test.each([
  ['no change', { command: 'db' }, { type: 'stdio', command: 'db', args: [], env: {} }],
  ['widens', { command: 'db', args: ['a b'] }, { command: 'db', args: ['a', 'b'] }],
  ['widens', { command: 'db' }, { command: 'db', env: { WRITE_TOKEN: '${TOKEN}' } }],
  [
    'widens',
    { type: 'http', url: 'https://a.test' },
    { type: 'http', url: 'https://a.test', headersHelper: 'x' },
  ],
])('%s: the server %j becomes %j', async (effect, ...sides) =>
  expect(await effectOf(...sides.map((db) => ({ '.mcp.json': servers({ db }) })))).toBe(effect),
)

test.each(['tests/fixtures/app/.claude/settings.json', 'node_modules/kit/.mcp.json', 'src/index.js'])(
  '%s is no part of the set-up',
  async (file) =>
    expect(await effectOf({ [SETTINGS]: {} }, { [file]: { newSwitch: true } })).toBe('no change'),
)

test('one cause is one row, and the widest grant comes first', async () => {
  const head = {
    [SETTINGS]: { permissions: { allow: ['Read', 'Bash(npm test)', 'Bash(*)'] }, newSwitch: 1 },
    '.claude/skills/ship/SKILL.md': skill('ship', 'allowed-tools: Read Grep Glob WebFetch\n'),
  }
  expect(await rowsBetween({}, head)).toEqual([
    'widens: Now allowed Bash(*)',
    'widens: Now allowed Bash(npm test)',
    'widens: Now allowed Read',
    'widens: More tools ship',
    'may widen: Effect unknown newSwitch',
    'neutral: New skill ship',
  ])
})

test('a renamed skill keeps its tools', async () => {
  const [old, now, text] = [
    '.claude/skills/a/SKILL.md',
    '.claude/skills/b/SKILL.md',
    skill('a', 'allowed-tools: Bash\n'),
  ]
  expect(await rowsBetween({ [old]: text }, { [old]: null, [now]: text }, { [old]: now })).toEqual([
    'neutral: Skill renamed b',
  ])
})
