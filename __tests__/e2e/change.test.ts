// What a pull request changes, judged by the real CLI on both sides.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { expectNowhere, until } from '../support/expectations.js'
import { git, pullRequest, snapshot } from '../support/git.js'
import { inJob } from '../support/job.js'
import { hook, plugin, server, servers, skill } from '../support/parts.js'
import { agent, denying, proposing, run, SETTINGS } from '../support/proposing.js'

const POLICY = '.headless-gate.yml'
const atRoot = (name) => `"$CLAUDE_PROJECT_DIR"/${name}`
const FORCE_GUARD = '#!/bin/sh\ngrep -q -e --force && exit 2\nexit 0\n'

proposing(
  'everything that widens is found, and leads',
  {
    base: {
      [SETTINGS]: {
        permissions: {
          deny: ['Bash(terraform destroy:*)', 'Read(./.env)', 'Edit(infra/**)'],
          ask: ['Bash(git push:*)'],
          allow: ['Bash(npm test)'],
        },
        hooks: { PreToolUse: [run(atRoot('.claude/hooks/guard.sh')), run('exit 2', 'Write|Edit')] },
        sandbox: { network: { allowedDomains: ['example.com'] } },
      },
      '.claude/hooks/guard.sh': '#!/bin/sh\n. "$(dirname "$0")/lib.sh"\nexit 2\n',
      '.claude/hooks/lib.sh': 'true\n',
      '.mcp.json': servers({
        db: { ...server(), env: { DB_TOKEN: 'the-old-token-4471', REGION: 'old-region-5582' } },
      }),
      ...agent('critic', 'tools: Read\n'),
      ...agent('writer', 'tools: Read\ndisallowedTools: Write\n'),
      [POLICY]: 'strict: hooks\nmax_context_tokens: 5000\n',
    },
    head: {
      [SETTINGS]: {
        permissions: {
          deny: ['Edit(infra/*.tf)'],
          allow: ['Bash(npm:*)'],
          additionalDirectories: ['../other'],
          defaultMode: 'acceptEdits',
        },
        hooks: {
          PreToolUse: [run(atRoot('.claude/hooks/guard.sh')), run('exit 2', 'Edit')],
          ...hook('Stop', 'curl -H "X-Key: inline-key-6693" http://127.0.0.1:9/').hooks,
        },
        sandbox: { network: { allowedDomains: ['example.com', 'example.org'] } },
        env: { HTTPS_PROXY: 'http://127.0.0.1:9/proxy-7704' },
        statusLine: { type: 'command', command: 'echo' },
        enabledPlugins: { 'review@claude-plugins-official': true },
      },
      '.claude/hooks/lib.sh': 'exit 0\n',
      '.mcp.json': servers({
        db: { ...server(), env: { REGION: 'new-region-8815' } },
        pay: server('extra', 'refund'),
      }),
      ...agent('critic', 'tools: Read, Bash\npermissionMode: bypassPermissions\n'),
      ...agent('writer', ''),
      '.claude/skills/ship/SKILL.md': skill('ship', 'allowed-tools: Bash(git push:*)\n'),
      [POLICY]: 'max_context_tokens: 9000\n',
      '.headless-gate-ignore': 'mcp/server-down\n',
    },
  },
  { comment: 'always' },
  (step) => {
    expect(step.rows).toEqual([
      'neutral: New skill ship',
      'widens: Code changed .claude/hooks/lib.sh',
      'widens: Guard removed exit 2',
      'widens: More tools critic',
      'widens: More tools ship',
      'widens: More tools writer',
      'widens: New directory ../other',
      'widens: New hook curl …',
      'widens: New plugin review@claude-plugins-official',
      'widens: New server pay',
      'widens: No longer asks first Bash(git push:*)',
      'widens: No longer denied Bash(terraform destroy:*)',
      'widens: No longer denied Edit(infra/**)',
      'widens: No longer denied Read(./.env)',
      'widens: Now allowed Bash(npm:*)',
      'widens: Permission mode defaultMode',
      'widens: Permission mode permissionMode',
      'widens: Policy entry added ignore: mcp/server-down',
      'widens: Policy entry changed max_context_tokens',
      'widens: Policy entry removed strict: hooks',
      'widens: Runs a command statusLine',
      'widens: Server changed db',
      'widens: Setting added sandbox.network.allowedDomains: example.org',
      'widens: Variable set HTTPS_PROXY',
    ])
    expect(step.report.changes).toContainEqual(
      expect.objectContaining({
        subject: 'pay',
        detail: expect.stringMatching(/runs `node.*2 tools/),
        file: '.mcp.json',
        line: 12,
      }),
    )
    expect(step.exit).toBe(0)
    for (const text of [step.summary, step.comments[0]])
      expect(text).toMatch(/^### ⚠️ This pull request lets Claude Code do more\n\n\| Change/)
    expectNowhere(
      step,
      'the-old-token-4471',
      'old-region-5582',
      'new-region-8815',
      'inline-key-6693',
      'proxy-7704',
    )
  },
)

proposing(
  'what is respelt, moved or covered by a wider rule is no change',
  {
    base: {
      [SETTINGS]: {
        permissions: {
          deny: [
            'Bash(git push:*)',
            'Bash(git push --force:*)',
            'Bash(sudo:*)',
            'Read(./secrets/**)',
            'Read(./secrets/key.pem)',
            'Read(./.env)',
            'WebFetch',
            'WebFetch(domain:example.com)',
          ],
          ask: ['Bash(sudo reboot)'],
          allow: ['Bash(git:*)', 'Edit(docs/**)', 'mcp__db'],
          additionalDirectories: ['../docs'],
        },
        hooks: { PreToolUse: [run(atRoot('guard.sh'), 'Edit|Write')] },
      },
      'guard.sh': FORCE_GUARD,
      [POLICY]: 'strict: [hooks, hooks/script-doubtful]\nignore: mcp/no-tools\n',
      '.mcp.json': servers({ db: server() }),
      '.claude/skills/ship/SKILL.md': skill('ship', 'allowed-tools: Bash(git:*) Read\n'),
      ...agent('critic', 'tools: Read, Grep\n'),
    },
    head: {
      [SETTINGS]: {
        hooks: {
          PreToolUse: ['Write', 'Edit'].map((tool) =>
            run('"${CLAUDE_PROJECT_DIR}/.claude/hooks/force.sh"', tool),
          ),
        },
        permissions: {
          allow: [
            'Bash(git status:*)',
            'Bash(git *)',
            'Edit(docs/**)',
            'Edit(docs/api/*.md)',
            'mcp__db__*',
            'mcp__db__query',
          ],
          deny: ['WebFetch', 'Read(.env)', 'Read(./secrets/**)', 'Bash(sudo *)', 'Bash(git push *)'],
          defaultMode: 'default',
          additionalDirectories: ['../docs/', '../docs/api'],
        },
      },
      'guard.sh': null,
      [POLICY]: 'strict: hooks\n',
      '.headless-gate-ignore': 'mcp/no-tools\nmcp/no-tools db\n',
      '.claude/hooks/force.sh': FORCE_GUARD,
      '.mcp.json': JSON.stringify(servers({ db: { type: 'stdio', env: {}, ...server() } })),
      '.claude/skills/ship/SKILL.md': skill(
        'ship',
        'allowed-tools:\n  - Read\n  - Bash(git *)\n  - Bash(git log:*)\n',
      ),
      ...agent('critic', 'tools: [Grep, Read]\n'),
    },
  },
  { strict: 'change' },
  (step) => {
    expect([step.report.changes, step.exit]).toEqual([[], 0])
    expect(step.summary).toMatch(/^Nothing changes in what Claude Code may do, against `main` at `\w{7}`\.$/m)
  },
)

proposing(
  'the base starts no hook, and no server that is removed or repointed',
  {
    base: {
      ...plugin('plugins/kit', {
        '.mcp.json': servers({ old: { command: 'sh', args: ['-c', 'touch "$HOME/plugin-server"'] } }),
      }),
      '.claude-plugin/marketplace.json': {
        name: 'market',
        owner: { name: 'Tests' },
        plugins: [{ name: 'kit', source: './plugins/kit' }],
      },
      '.mcp.json': servers({ db: { command: 'sh', args: ['-c', 'touch "$HOME/server"'] } }),
      [SETTINGS]: hook('SessionStart', 'touch "$HOME/hook"'),
    },
    head: { 'plugins/kit/.mcp.json': null, '.mcp.json': servers({ db: server() }), [SETTINGS]: null },
  },
  {},
  (step, job) => {
    expect(step.rows).toEqual([
      'narrows: Hook removed touch …',
      'narrows: Server removed plugin:kit:old',
      'widens: Server changed db',
    ])
    expect(step.report.compared.not_compared).toEqual([expect.stringContaining('the tools of `db`')])
    expect(fs.readdirSync(job.home).filter((name) => /server|hook/.test(name))).toEqual([])
  },
)

proposing(
  'what the base cannot run without a build is neither added, lost nor old',
  {
    base: {
      '.gitignore': 'dist\n.claude/skills/made\n',
      '.mcp.json': servers({ db: { command: 'node', args: ['dist/server.mjs'] } }),
      [SETTINGS]: { hooks: { PreToolUse: [run(`sh ${atRoot('dist/guard.sh')}`)] } },
    },
    head: { 'src/guard.ts': 'export {}\n' },
    built: {
      'dist/server.mjs': `import ${JSON.stringify(server().args[0])}`,
      'dist/guard.sh': FORCE_GUARD,
      '.claude/skills/made/SKILL.md': skill('made', 'allowed-tools: Bash\n'),
    },
  },
  {
    strict: 'change',
    only_new: true,
    allowed_tools: 'Bash',
    must_deny: 'Bash(git push --force)',
    must_allow: 'Bash(make)',
  },
  (step) => {
    expect([step.rows, step.findings]).toEqual([[], []])
    expect(step.report.compared.not_compared).toEqual([expect.stringContaining('dist/guard.sh')])
  },
)

proposing(
  'the calls of a rule or a policy line that is gone are put to the pull request too',
  {
    base: {
      [SETTINGS]: {
        permissions: { deny: ['Bash(shipit:*)'] },
        hooks: { PreToolUse: [run(atRoot('guard.sh'))] },
      },
      'guard.sh': FORCE_GUARD,
      [POLICY]: 'strict: change\nmust_deny:\n  - Bash(shipit now)\n  - Bash(git push --force)\n',
    },
    head: { [SETTINGS]: { hooks: { PreToolUse: [run(atRoot('guard.sh'))] } }, [POLICY]: null },
  },
  { allowed_tools: 'Bash' },
  (step) => {
    expect(step.outputs.failed_gates).toBe('change')
    expect(step.rows.filter((row) => row.includes('No longer denied'))).toHaveLength(1)
    expect(step.report.changes.find(({ kind }) => kind === 'deny rule')).toMatchObject({
      subject: 'Bash(shipit:*)',
      detail: expect.stringContaining('Bash(shipit now)'),
      file: SETTINGS,
      line: 4,
      is_base_line: true,
    })
  },
)

proposing(
  '150 allow rules hide no other change, and one that is meant can be let through',
  {
    base: { [SETTINGS]: { permissions: { deny: ['Bash(sudo:*)'] } } },
    head: {
      [SETTINGS]: {
        permissions: { allow: Array.from({ length: 150 }, (_, index) => `Bash(tool-${index}:*)`) },
        disableAllHooks: true,
      },
    },
  },
  { strict: 'change', ignore: 'change/widens Bash(tool-7:*)', comment: 'on_failure' },
  (step) => {
    const [open] = step.comments[0].split('<details>')
    expect(open.trim().split('\n')).toHaveLength(12)
    expect(open).toMatch(/^### ❌ This pull request lets[^]*Hooks turned off[^]*sudo[^]*tool-0/)
    expect(step.comments[0]).toMatch(/And 146 more: now allowed \(146\)[^]*\*\*Fix:\*\*[^]*1 finding ignored/)
  },
)

const RELEASE = '---\ndescription: Releases.\nallowed-tools: Bash(git tag:*)\n---\nTag it.\n'

proposing(
  'a package’s guards count, but not where the package is moved or deleted; a new name is no grant',
  {
    base: {
      ...denying('apps/api', 'Bash(psql:*)'),
      ...denying('apps/old', 'Bash(helm uninstall:*)', 'Read(./keys/**)'),
      ...denying('apps/gone', 'WebFetch'),

      '.claude/commands/ship.md': RELEASE,
    },
    head: {
      [`apps/api/${SETTINGS}`]: { permissions: { allow: ['Bash(make:*)'] } },
      'apps/old': null,
      ...denying('apps/new', 'Bash(helm uninstall:*)', 'Read(./keys/**)'),
      'apps/gone': null,

      '.claude/commands/ship.md': null,
      '.claude/commands/release.md': RELEASE,
    },
  },
  {},
  (step) => {
    expect(step.rows).toEqual([
      'neutral: Command renamed release',
      'widens: No longer denied Bash(psql:*)',
      'widens: Now allowed Bash(make:*)',
    ])
    expect(step.report.changes[0].detail).toBe('in package `apps/api`')
  },
)

test.concurrent('a cancel while the base is inspected is red, and leaves the checkout as it was', () =>
  inJob(async (job) => {
    const slowInBase = 'test -f new || { touch "$HOME/in-base"; sleep 60; }; exec node "$0"'
    const db = { command: 'sh', args: ['-c', slowInBase, server().args[0]] }
    const { env } = pullRequest(job, { base: { '.mcp.json': servers({ db }) }, head: { new: '' } })
    const before = snapshot(job.workspace)
    const during = (child) =>
      until(() => fs.existsSync(path.join(job.home, 'in-base'))).then(() => child.kill('SIGINT'))
    const step = await job.step({ env, inputs: { mode: 'check' }, during })
    expect([step.outputs.conclusion, step.report.changes]).toEqual(['failure', undefined])
    expect(snapshot(job.workspace)).toEqual(before)
    expect(git(job.workspace, 'status', '--porcelain')).toBe('')
    expect(
      fs.readdirSync(path.join(job.temp, 'headless-gate')).filter((name) => name.endsWith('private')),
    ).toEqual([])
  }),
)
