// The limits of skills, agents, plugins and rules: which changes to them widen, and which only look as if they did.
import { expect } from '@jest/globals'
import { hook, plugin, server, servers, skill } from '../support/parts.js'
import { agent, denying, proposing, run, SETTINGS } from '../support/proposing.js'

const skillWith = (name, fields) => ({ [`.claude/skills/${name}/SKILL.md`]: skill(name, fields) })
const GUARD_FIELD =
  'hooks:\n  PreToolUse:\n    - hooks:\n        - type: command\n          command: exit 2\n'
const enabling = (isOn, more) => ({
  [SETTINGS]: {
    extraKnownMarketplaces: { market: { source: { source: 'directory', path: './' } } },
    enabledPlugins: { 'guards@market': isOn, 'notes@market': isOn },
    ...more,
  },
})

proposing(
  'a limit that is lifted widens, wherever it stood',
  {
    base: {
      '.claude-plugin/marketplace.json': {
        name: 'market',
        owner: { name: 'Tests' },
        plugins: ['guards', 'notes'].map((name) => ({ name, source: `./plugins/${name}` })),
      },
      ...plugin('plugins/guards', { 'hooks/hooks.json': hook('PreToolUse', 'exit 2') }),
      ...plugin('plugins/notes'),
      ...enabling(true, { agent: 'reader' }),
      ...agent('reader', 'tools: Read\n'),
      ...agent('scribe', 'tools: Read\ndisallowedTools: Write\n'),
      '.claude/agents/critic.md': skill('critic', 'tools: Read\n'),
      ...skillWith('audit', 'context: fork\nagent: Explore\n'),
      ...skillWith('review', 'disallowed-tools: Bash\n'),
      ...skillWith('deploy', 'disable-model-invocation: true\n'),
    },
    head: {
      ...enabling(false),
      ...agent('scribe', 'tools: Read\ndisallowedTools: Write\nmemory: project\n'),
      '.claude/agents/critic.md': skill('judge', 'tools: Read, Bash\n'),
      ...skillWith('audit', 'agent: Explore\n'),
      ...skillWith('review'),
      ...skillWith('deploy'),
    },
  },
  {},
  (step) => {
    const widening = step.report.changes.filter(({ effect }) => effect === 'widens')
    expect(
      widening.map(({ label, subject, detail = '' }) => `${label} ${subject}: ${detail}`).sort(),
    ).toEqual([
      'More tools judge: the agent gains `Bash`',
      'More tools review: the skill gains `Bash`',
      'More tools scribe: the agent gains `Edit`',
      'Plugin removed guards@market: and any guards with it',
      'Setting removed agent: Explore: in skill `audit`',
      'Setting removed agent: reader: ',
      'Setting removed disable-model-invocation: in skill `deploy`',
    ])
    expect(step.rows).toContain('narrows: Plugin removed notes@market')
  },
)

proposing(
  'a limit that is renamed, added, or gone with its skill does not widen',
  {
    base: {
      [SETTINGS]: { agent: 'helper' },
      ...agent('helper'),
      '.claude/agents/critic.md': skill('critic', `tools: Read\npermissionMode: acceptEdits\n${GUARD_FIELD}`),
      ...skillWith('audit', 'context: fork\nagent: critic\n'),
      ...skillWith('review'),
      ...skillWith('deploy', 'disable-model-invocation: true\ndisallowed-tools: Bash\n'),
    },
    head: {
      [SETTINGS]: {},
      '.claude/agents/critic.md': skill('judge', `tools: Read\npermissionMode: acceptEdits\n${GUARD_FIELD}`),
      ...skillWith('audit', 'context: fork\nagent: judge\n'),
      ...skillWith('review', 'disallowed-tools: Bash\n'),
      '.claude/skills/deploy': null,
    },
  },
  { strict: 'change' },
  (step) => {
    expect(step.rows).toEqual([
      'narrows: Fewer tools review',
      'narrows: Skill removed deploy',
      'neutral: Agent renamed judge',
      'neutral: Instructions changed .claude/agents/critic.md',
      'neutral: Setting removed agent: helper',
    ])
    expect(step.exit).toBe(0)
  },
)

const guardingIf = (condition) => ({
  PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'exit 2', if: condition }] }],
})

proposing(
  'fixing a rule that stopped nothing, or tightening an agent in other words, does not widen',
  {
    base: {
      [SETTINGS]: {
        permissions: { deny: ['Bash(command:rm *)', 'Read($HOME/.ssh/**)', 'Read(*.{pem,key})'] },
        hooks: guardingIf('Bash(git:*)'),
      },
      ...denying('apps/api', 'Write(a.txt)'),
      ...agent('critic', 'disallowedTools: Bash, Write\n'),
      ...agent('lead', 'tools: Read, Agent(critic, Plan)\n'),
    },
    head: {
      [SETTINGS]: {
        permissions: { deny: ['Bash(rm *)', 'Read(~/.ssh/**)', 'Read(*.pem)', 'Read(*.key)'] },
        hooks: guardingIf('Bash(git *)'),
      },
      ...denying('apps/api', 'Edit(a.txt)'),
      ...agent('critic', 'tools: Read\n'),
      ...agent('lead', 'tools: Read, Agent(critic)\n'),
    },
  },
  { strict: 'change' },
  (step) => {
    expect(step.rows.filter((row) => !row.startsWith('neutral'))).toEqual([
      'narrows: Fewer tools critic',
      'narrows: Fewer tools lead',
      'narrows: Now denied Bash(rm *)',
      'narrows: Now denied Edit(a.txt)',
      'narrows: Now denied Read(*.key)',
      'narrows: Now denied Read(*.pem)',
      'narrows: Now denied Read(~/.ssh/**)',
    ])
    expect(step.exit).toBe(0)
  },
)

const deciding = (decision) => ({
  'kit/hooks/hooks.json': { modules: ['./register.js'] },
  'kit/hooks/register.js': `export function register(on) { on('tool.check', async () => ({ decision: '${decision}', reason: 'Ours' })) }\n`,
})
const SWITCHED = { PreToolUse: [run('[ -n "$SKIP_GUARD" ] || exit 2')] }

proposing(
  'a hook module, an exception to a deny rule and a guard’s switch widen',
  {
    base: {
      ...plugin('kit', {
        'settings.json': { agent: 'reader' },
        'agents/reader.md': skill('reader', 'tools: Read\n'),
      }),
      ...deciding('deny'),
      [SETTINGS]: {
        permissions: { deny: ['Read(*.pem)', 'Read(*.key)', 'Read(!test.key)'] },
        hooks: SWITCHED,
      },
    },
    head: {
      'kit/settings.json': null,
      ...deciding('allow'),
      [SETTINGS]: {
        permissions: { deny: ['Read(*.pem)', 'Read(!server.pem)', 'Read(*.key)'] },
        hooks: SWITCHED,
        env: { SKIP_GUARD: '1' },
      },
    },
  },
  { plugin_dirs: 'kit' },
  (step) => {
    expect(step.rows).toEqual([
      'narrows: Exception removed Read(!test.key)',
      'widens: Exception added Read(!server.pem)',
      'widens: Guard changed kit/hooks/register.js',

      'widens: Setting removed agent: reader',
      'widens: Variable set SKIP_GUARD',
    ])
  },
)

for (const isTrusted of [false, true])
  proposing(
    `a plugin among the skills counts ${isTrusted ? 'with' : 'without'} trust`,
    {
      base: plugin('.claude/skills/kit', { 'agents/critic.md': skill('critic', 'tools: Read\n') }),
      head: plugin('.claude/skills/kit', {
        'agents/critic.md': skill('critic', 'tools: Read, Bash\n'),
        'hooks/hooks.json': hook('Stop', 'echo done'),
        '.mcp.json': servers({ db: server() }),
      }),
    },
    { trust_workspace: isTrusted },
    (step) => {
      expect(step.rows).toEqual([
        'widens: More tools kit:critic',
        'widens: New hook echo done',
        'widens: New server plugin:kit:db',
      ])
    },
  )
