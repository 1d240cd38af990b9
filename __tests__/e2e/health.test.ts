import fs from 'node:fs'
import os from 'node:os'
import { describe, expect, test } from '@jest/globals'
import { expectNowhere, expectVerdict } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import { API_KEY, hook, plugin, realCli, server, servers, skill } from '../support/parts.js'

const SCRIPT = '#!/bin/sh\n'
const BAD_FRONTMATTER = '---\ndescription: [open\n  : : "x\n\tkey: {\n---\nText.\n'
const OLDER = { path_to_claude_code_executable: realCli('claude-code-older') }
const ROOT = '"${CLAUDE_PLUGIN_ROOT}"'

const check = (files, inputs, env) => ({ files, env, inputs: { mode: 'check', ...inputs } })
const inPlugin = (files, manifest, inputs) =>
  check(plugin('p', files, manifest), { plugin_dirs: 'p', ...inputs })
const project = (entries, inputs, env) => check({ '.mcp.json': servers(entries) }, inputs, env)
const settings = (content, inputs) => check({ '.claude/settings.json': content }, inputs)
const monitor = (fields) => ({
  name: 'log',
  description: 'Reads the log',
  command: `${ROOT}/watch.sh`,
  ...fields,
})
const installed = (files, manifest, inputs) =>
  check(
    {
      'm/.claude-plugin/marketplace.json': {
        name: 'shop',
        owner: { name: 'Tests' },
        plugins: [{ name: 'p', source: './p' }],
      },
      ...plugin('m/p', files, manifest),
    },
    { plugin_marketplaces: 'm', plugins: 'p@shop', ...inputs },
  )

describe('a broken set-up fails one gate once, with its cause and place', () => {
  // prettier-ignore
  test.concurrent.each([
    ['a missing plugin folder', check({}, { plugin_dirs: 'gone' }), 'plugins', /`gone` does not exist/, undefined],
    ['a folder with no plugin', check({ 'p/notes.txt': '' }, { plugin_dirs: 'p' }), 'plugins', /holds no plugin/, undefined],
    ['a manifest that is not JSON', inPlugin({ '.claude-plugin/plugin.json': '{\n"name": "p"\n"x": 1}' }), 'plugins', /JSON/, 'p/.claude-plugin/plugin.json:3'],
    ['a manifest with a wrong type', inPlugin({}, { version: 3 }), 'plugins', /version/, 'p/.claude-plugin/plugin.json:3'],
    ['a manifest path that is missing', inPlugin({}, { mcpServers: './none.json' }), 'plugins', /none\.json/, 'p/.claude-plugin/plugin.json:8'],
    ['an unmet dependency', inPlugin({}, { dependencies: ['formatter'] }), 'plugins', /formatter/, 'p/.claude-plugin/plugin.json:8'],
    ['bad agent frontmatter', inPlugin({ 'agents/a.md': BAD_FRONTMATTER }), 'plugins', /frontmatter/, 'p/agents/a.md'],
    ['bad frontmatter on an older CLI', inPlugin({ 'skills/lint/SKILL.md': BAD_FRONTMATTER }, {}, OLDER), 'plugins', /frontmatter/, 'p/skills/lint/SKILL.md'],
    ['skills beside the manifest', inPlugin({ '.claude-plugin/skills/s/SKILL.md': skill('s') }), 'plugins', /`skills` is inside/, 'p/.claude-plugin/plugin.json'],
    ['a language server file that is missing', inPlugin({}, { lspServers: './l.json' }), 'plugins', /l\.json/, 'p/.claude-plugin/plugin.json:8'],
    ['hooks outside their key', inPlugin({ 'hooks/hooks.json': hook('PreToolUse', 'true').hooks }), 'plugins', /top level/, 'p/hooks/hooks.json'],
    ['a byte-order mark that the CLI refuses', inPlugin({ '.mcp.json': `\ufeff${JSON.stringify(servers({ db: server() }))}` }), 'plugins', /byte-order/, 'p/.mcp.json'],
    ['a plugin server entry with no type', inPlugin({ '.mcp.json': servers({ db: { url: 'http://127.0.0.1:9' } }) }), 'plugins', /"type"/, 'p/.mcp.json:3'],
    ['a language server file that is not JSON', inPlugin({ '.lsp.json': '{' }), 'plugins', /not valid JSON/, 'p/.lsp.json:1'],
    ['a language server with no command', inPlugin({ '.lsp.json': { go: { extensionToLanguage: { '.go': 'go' } } } }), 'plugins', /go\.command/, 'p/.lsp.json'],
    ['plugin settings that are not JSON', inPlugin({ 'settings.json': '{' }), 'plugins', /settings\.json/, 'p/settings.json:1'],
    ['an inline hook with no script', inPlugin({}, hook('PreToolUse', `python3 ${ROOT}/guard.py`)), 'plugins', /`guard\.py`, which does not exist/, 'p/.claude-plugin/plugin.json:14'],
    ['a start hook with no script', inPlugin({ 'hooks/hooks.json': hook('SessionStart', `${ROOT}/bin/up.sh`) }), 'plugins', /bin\/up\.sh/, 'p/hooks/hooks.json:8'],
    ['a script that is not executable', inPlugin({ 'hooks/hooks.json': hook('Stop', `${ROOT}/a.sh`), 'a.sh': 'true' }), 'plugins', /not executable/, 'p/hooks/hooks.json:8'],
    ['a script with CRLF', inPlugin({ 'hooks/hooks.json': hook('Stop', `${ROOT}/a.sh`), 'a.sh': '#!/bin/sh\r\n' }), 'plugins', /line ends/, 'p/hooks/hooks.json:8'],
    ['two monitors of one name', inPlugin({ 'monitors/monitors.json': [monitor(), monitor()], 'watch.sh': SCRIPT }), 'plugins', /twice/, 'p/monitors/monitors.json:8'],
    ['an inline monitor with no script', inPlugin({}, { experimental: { monitors: [monitor()] } }), 'plugins', /watch\.sh/, 'p/.claude-plugin/plugin.json:13'],
    ['a monitor for an unknown skill', inPlugin({ 'm.json': [monitor({ when: 'on-skill-invoke:lnit' })], 'watch.sh': SCRIPT }, { experimental: { monitors: './m.json' } }), 'plugins', /Did you mean `lint`/, 'p/m.json:6'],
    ['one broken plugin in a folder of plugins', check({ ...plugin('all/a'), ...plugin('all/b', { 'hooks/hooks.json': '{' }) }, { plugin_dirs: 'all' }), 'plugins', /`b` is broken/, 'all/b/hooks/hooks.json:1'],
    ['a lost manifest in a folder of plugins', check({ ...plugin('all/a'), 'all/b/skills/s/SKILL.md': skill('s') }, { plugin_dirs: 'all' }), 'plugins', /all\/b` was passed over/, undefined],
    ['a named plugin that is off by default', inPlugin({}, { defaultEnabled: false }), 'plugins', /off by default/, 'p/.claude-plugin/plugin.json:8'],
    ['an installed plugin with bad servers', installed({ '.mcp.json': '{' }), 'plugins', /JSON/, 'm/p/.mcp.json:1'],
    ['an installed plugin that does not load', installed({ 'hooks/hooks.json': hook('PreToolUse', 'true').hooks }), 'plugins', /top level/, undefined],
    ['an installed plugin with a bad monitor', installed({ 'monitors/monitors.json': [monitor({ when: 'often' })], 'watch.sh': SCRIPT }), 'plugins', /often/, 'm/p/monitors/monitors.json:6'],
    ['a plugin that the marketplace lacks', installed({}, {}, { plugins: 'q@shop' }), 'plugins', /`q@shop` could not be installed/, undefined],
    ['a marketplace that is missing', check({}, { plugin_marketplaces: './none', plugins: 'p@shop' }), 'plugins', /`\.\/none` could not be added/, undefined],
    ['an enabled plugin that is not installed', settings({ enabledPlugins: { 'q@shop': true } }), 'plugins', /not installed/, '.claude/settings.json:3'],
    ['a required plugin', inPlugin({}, {}, { required_plugins: 'q' }), 'plugins', /Required plugin `q`/, undefined],

    ['a server that crashes', project({ ok: server(), db: server('crash') }), 'mcp', /DATABASE_URL is not set/, '.mcp.json:9'],
    ['a server that crashes on an older CLI', project({ db: server('crash') }, OLDER), 'mcp', /DATABASE_URL is not set/, '.mcp.json:3'],
    ['a plugin server in the manifest', inPlugin({}, servers({ db: server('crash') })), 'mcp', /plugin:p:db.*DATABASE_URL/s, 'p/.claude-plugin/plugin.json:9'],
    ['an unset plugin option', inPlugin({ '.mcp.json': servers({ db: { ...server(), env: { A: '${user_config.dsn}' } } }) }, { userConfig: { dsn: { type: 'string', title: 'DSN', description: 'DSN', required: true } } }), 'mcp', /option `dsn` is not set/, 'p/.mcp.json:3'],
    ['a command that is not found', project({ db: { command: 'orders-mcp' } }), 'mcp', /orders-mcp/, '.mcp.json:3'],
    ['a server that hangs', project({ db: server('hang') }, {}, { MCP_TIMEOUT: '2000' }), 'mcp', /timed out/, '.mcp.json:3'],
    ['a failed tool listing', project({ db: server('list-error') }), 'mcp', /not migrated/, '.mcp.json:3'],
    ['a project entry with no type', project({ ok: server(), wiki: { url: 'http://127.0.0.1:9' } }), 'mcp', /has a "url" but no "type"/, '.mcp.json:9'],
    ['an entry of mcp_config with no type', check({ 'ci.json': servers({ wiki: { url: 'http://127.0.0.1:9' } }) }, { mcp_config: 'ci.json' }), 'mcp', /"type"/, 'ci.json:3'],
    ['the wrong top key', check({ '.mcp.json': { servers: { db: server() } } }), 'mcp', /no `mcpServers`/, '.mcp.json:2'],
    ['a trailing comma', check({ '.mcp.json': '{"mcpServers": {\n"db": {"command": "node"},\n}}' }), 'mcp', /not valid JSON/, '.mcp.json:3'],
    ['a .mcp.json above the working directory', check({ '.mcp.json': servers({ db: server('crash') }), 'app/a': '' }, { working_directory: 'app' }), 'mcp', /DATABASE_URL/, '.mcp.json:3'],
    ['a required tool of a dead server', project({ db: server('crash') }, { required_tools: 'mcp__db__ping' }), 'mcp', /did not start/, '.mcp.json:3'],

    ['a start hook that fails', settings(hook('SessionStart', 'echo no lockfile >&2; exit 1')), 'hooks', /no lockfile/, '.claude/settings.json:8'],
    ['a start hook that times out', settings(hook('SessionStart', 'sleep 30', { timeout: 1 })), 'hooks', /timed out/, '.claude/settings.json:8'],

    ['settings that are not JSON', settings('{\n"model": \n}'), 'settings', /line 3/, '.claude/settings.json:3'],
    ['one wrong type in local settings', check({ '.claude/settings.local.json': { env: {}, model: 3 } }), 'settings', /`model`/, '.claude/settings.local.json:3'],
    ['one wrong type in inline settings', check({}, { settings: { model: 3 } }), 'settings', /Input `settings` is ignored/, undefined],
    ['a settings input that is not JSON', check({ 's.json': '{' }, { settings: 's.json' }), 'settings', /line 1/, 's.json:1'],
    ['a dropped deny rule', settings({ permissions: { deny: ['Bash(rm'] } }), 'settings', /Bash\(rm/, '.claude/settings.json:3'],
    ['a dropped deny rule on an older CLI', settings({ permissions: { deny: ['Bash(rm'] } }, OLDER), 'settings', /Bash\(rm/, '.claude/settings.json:4'],
    ['a misspelt hook event', settings(hook('PreToolUs', 'true')), 'settings', /PreToolUs/, '.claude/settings.json:3'],
  ])('%s', async (_, spec, gate, message, place) => {
    const step = await runStep(spec)
    expectVerdict(step, gate)
    const failures = step.findings.filter(({ level }) => level === 'fail')
    expect(failures.map((finding) => [finding.message, finding.file && [finding.file, finding.line].filter(Boolean).join(':')])).toEqual([[expect.stringMatching(message), place]])
    expect(step.requests).toHaveLength(0)
  })
})

describe('a sound set-up gives no finding at all', () => {
  const bom = (json) => `\ufeff${JSON.stringify(json, null, 2).replaceAll('\n', '\r\n')}`
  // prettier-ignore
  test.concurrent.each([
    ['an empty checkout', check({})],
    ['a plugin with every component', inPlugin({ 'watch.sh': SCRIPT, 'monitors/monitors.json': [monitor({ when: 'on-skill-invoke:lint' })], 'hooks/hooks.json': hook('SessionStart', `${ROOT}/watch.sh`), '.mcp.json': { db: { ...server(), env: { HERE: '${CLAUDE_PLUGIN_ROOT}' } } }, '.lsp.json': { go: { command: 'gopls', extensionToLanguage: { '.go': 'go' } } } }, {}, { required_mcp_servers: 'db', required_tools: 'mcp__plugin_p_db__ping, Agent' })],
    ['a plugin with no manifest', check({ 'p/skills/s/SKILL.md': skill('s') }, { plugin_dirs: 'p/', required_plugins: 'p' })],
    ['a plugin that is one skill', check({ 'p/SKILL.md': skill('s') }, { plugin_dirs: 'p' })],
    ['a plugin at the root of the checkout', check(Object.fromEntries(Object.entries(plugin('p', { '.mcp.json': servers({ db: server() }) })).map(([name, content]) => [name.slice(2), content])), { plugin_dirs: '.' })],
    ['a plugin at the root whose server uses its root', check(Object.fromEntries(Object.entries(plugin('p', { 'db.mjs': `import ${JSON.stringify(server().args[0])}`, '.mcp.json': servers({ db: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/db.mjs'] } }) })).map(([name, content]) => [name.slice(2), content])), { plugin_dirs: '.' })],
    ['a path with a space', check(plugin('my plugins/p', { 'a b.sh': SCRIPT, 'hooks/hooks.json': hook('Stop', `${ROOT}/a\\ b.sh`) }), { plugin_dirs: ' my plugins/p \r\n\r\n' })],
    ['a folder of plugins with other folders', check({ ...plugin('all/a'), ...plugin('all/off', {}, { defaultEnabled: false }), 'all/docs/index.md': '', 'all/README.md': '' }, { plugin_dirs: 'all', required_plugins: 'a' })],
    ['a monitor for a hidden skill', inPlugin({ 'watch.sh': SCRIPT, 'skills/x/SKILL.md': skill('quiet', 'user-invocable: false\n'), 'monitors/monitors.json': [monitor({ when: 'on-skill-invoke:quiet' })] })],
    ['an installed plugin', installed({ '.mcp.json': servers({ db: server() }) }, {}, { required_plugins: 'p@shop' })],
    ['an installed plugin that is off by default', installed({}, { defaultEnabled: false }, { required_plugins: 'p' })],
    ['a plugin switched off', check({ ...plugin('p'), '.claude/settings.json': { enabledPlugins: { 'p@inline': false, 'q@shop': false } } }, { plugin_dirs: 'p' })],
    ['a plugin server that repeats a project server', check({ ...plugin('p', { '.mcp.json': servers({ a: server() }) }), '.mcp.json': servers({ b: server() }) }, { plugin_dirs: 'p' })],
    ['the same on an older CLI', check({ ...plugin('p', { '.mcp.json': servers({ a: server() }) }), '.mcp.json': servers({ b: server() }) }, { plugin_dirs: 'p', ...OLDER })],
    ['files saved on Windows', check({ '.mcp.json': bom(servers({ db: server() })), '.claude/settings.json': bom({ model: 'sonnet' }) }, { required_mcp_servers: 'db' })],
    ['a disabled and a denied server', check({ '.mcp.json': servers({ a: server('crash'), b: server('crash', 'b') }), '.claude/settings.json': { disabledMcpjsonServers: ['a'], deniedMcpServers: [{ serverName: 'b' }] } })],
    ['--strict-mcp-config', project({ db: server('crash') }, { claude_args: '--strict-mcp-config' })],
    ['--setting-sources without the project', project({ db: server('crash') }, { claude_args: '--setting-sources local' })],
    ['an ignored project', check({ '.mcp.json': '{', '.claude/settings.json': '{' }, { project_config: 'Ignore' })],
    ['a server that mcp_config replaces', project({ db: server('crash') }, { mcp_config: servers({ db: server() }) })],
    ['no servers', project({})],
    ['a variable with a default or from settings', project({ db: { ...server(), env: { A: '${NONE:-x}', B: '${STAGE}' } } }, { settings: { env: { STAGE: 'ci' } } })],
    ['an async start hook that is still running', settings(hook('SessionStart', 'sleep 20', { async: true }))],
    ['valid rules of every kind', settings({ $schema: 'https://json.schemastore.org/claude-code-settings.json', permissions: { allow: ['Bash(npm run:*)', 'Bash(git *)', 'Task', 'mcp__db', 'Read(./a/**)'], deny: ['WebFetch(domain:example.com)'] }, hooks: { Stop: [] } })],
  ])('%s', async (_, spec) => {
    const step = await runStep(spec)
    expectVerdict(step, '')
    expect(step.findings.filter(({ gate }) => gate !== 'setup')).toEqual([])
  })
})

describe('a doubtful set-up warns', () => {
  // prettier-ignore
  test.concurrent.each([
    ['an unknown manifest key', inPlugin({}, { colour: 'red' }), 'plugins', /colour/],
    ['a hook’s root in single quotes', inPlugin({ 'hooks/hooks.json': hook('Stop', "'${CLAUDE_PLUGIN_ROOT}/a.sh'"), 'a.sh': SCRIPT }), 'plugins', /single quotes/],
    ['a server with no tools', project({ db: server('no-tools') }), 'mcp', /no tools/],
    ['an unset variable', project({ db: { ...server(), env: { DSN: '${ORDERS_DSN}' } } }), 'mcp', /ORDERS_DSN/],
    ['an optional server that is down', project({ 'docs-eu': server('crash') }, { optional_mcp_servers: 'docs-*' }), 'mcp', /DATABASE_URL/],
    ['a project hook with no script', settings(hook('PreToolUse', '"$CLAUDE_PROJECT_DIR"/guard.sh')), 'hooks', /guard\.sh/],
    ['a dropped allow rule', settings({ permissions: { allow: ['Bash(ls'] } }), 'settings', /Bash\(ls/],
  ])('%s', async (_, spec, gate, message) => {
    const step = await runStep(spec)
    expectVerdict(step, '')
    expect(step.findings).toMatchObject([{ gate, level: 'warn', message: expect.stringMatching(message) }])
  })
})

test.concurrent('the summary lists what loaded', async () => {
  const step = await runStep(
    check({ ...plugin('p'), '.mcp.json': servers({ db: server('extra', 'refund') }) }, { plugin_dirs: 'p' }),
  )
  expect(step.summary).toContain('| Plugin | `p` | 1.2.0 |\n| MCP server | `db` | 2 tools |')
})

test.concurrent('a debug file that is kept between steps does not bring back a mended fault', () =>
  inJob(async (job) => {
    const withServer = (fields) =>
      inPlugin(
        { '.lsp.json': { go: { extensionToLanguage: { '.go': 'go' }, ...fields } } },
        {},
        { claude_args: '--debug-file debug.log' },
      )
    expectVerdict(await job.step(withServer({})), 'plugins')
    expectVerdict(await job.step(withServer({ command: 'gopls' })), '')
    expect(job.read('debug.log')).toContain('LSP config validation failed')
  }),
)

test.concurrent('a debug file that stays empty is reported as a check not made', async () => {
  const step = await runStep(check({}, { claude_args: `--debug-file '${os.devNull}'` }))
  expect(step.findings).toMatchObject([
    { gate: 'setup', level: 'warn', message: expect.stringContaining('--debug-file') },
  ])
})

test.concurrent('a check hands no credential to hooks', () =>
  inJob(async (job) => {
    const env = {
      ANTHROPIC_API_KEY: API_KEY,
      COPY: API_KEY,
      AWS_SECRET_ACCESS_KEY: 'aws-secret-1',
      DB_PASSWORD: 'for-the-server',
    }
    const inputs = {
      claude_code_oauth_token: 'oauth-token-1',
      settings: { ...hook('SessionStart', 'env > seen'), env: { ANTHROPIC_AUTH_TOKEN: 'gateway-token-1' } },
    }
    expectVerdict(await job.step(check({}, inputs, env)), '')
    expect(job.read('seen')).not.toMatch(/sk-ant|aws-secret|oauth-token|gateway-token/)
    expect(job.read('seen')).toContain('for-the-server')
  }),
)

test.concurrent('a cause does not repeat the server’s configuration', async () => {
  const entries = {
    db: { ...server('leak'), env: { DSN: '${ORDERS}' } },
    wiki: { type: 'http', url: 'http://127.0.0.1:9/s/${WIKI}/mcp' },
  }
  const step = await runStep(project(entries, {}, { ORDERS: 'orders-7f3a9c1e', WIKI: 'wiki-5b8d2f60' }))
  expectVerdict(step, 'mcp')
  expect(step.summary).toContain('cannot reach ***')
  expectNowhere(step, 'orders-7f3a9c1e', 'wiki-5b8d2f60')
})

test.concurrent('a password that equals a server’s name changes no verdict', async () => {
  expectVerdict(
    await runStep(
      project({ postgres: server() }, { required_tools: 'mcp__postgres__ping' }, { DB_PASSWORD: 'postgres' }),
    ),
    '',
  )
})

test.concurrent('neither the machine nor an earlier step spoils a step', () =>
  inJob(async (job) => {
    job.write({ '.claude/settings.json': hook('SessionStart', 'touch ran') }, job.home)
    expectVerdict(await job.step(installed({ '.mcp.json': servers({ db: server('crash') }) })), 'mcp')
    const second = await job.step(check({}))
    expectVerdict(second, '')
    expect(second.report.loaded.plugins).toEqual([])
    expect(fs.readdirSync(job.workspace)).toEqual(['m'])
    expect(fs.readdirSync(`${job.home}/.claude`)).toEqual(['settings.json'])
  }),
)

test.concurrent('the machine’s ~/.claude stays out of a workspace below the home folder', () =>
  inJob(async (job) => {
    job.write(
      {
        '.claude/CLAUDE.md': 'MACHINE-MEMORY',
        '.claude/rules/a.md': 'MACHINE-RULE',
        '.claude/skills/machine/SKILL.md': skill('machine-skill'),
        'work/CLAUDE.md': 'PROJECT-MEMORY',
      },
      job.home,
    )
    const step = await job.step({ inputs: { working_directory: `${job.home}/work` } })
    expect(step.requests[0].raw.match(/MACHINE-\w+|machine-skill|PROJECT-MEMORY/g)).toEqual([
      'PROJECT-MEMORY',
    ])
  }),
)
