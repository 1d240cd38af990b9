import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { expectNowhere, expectVerdict } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import { API_KEY, hook, plugin, server, servers, skill } from '../support/parts.js'
import {
  check,
  inPlugin,
  installed,
  monitor,
  OLDER,
  project,
  ROOT,
  SCRIPT,
  settings,
} from '../support/set-ups.js'

describe('a sound set-up gives no finding at all', () => {
  const bom = (json) => `\ufeff${JSON.stringify(json, null, 2).replaceAll('\n', '\r\n')}`
  // prettier-ignore
  test.concurrent.each([
    ['a checkout with no set-up', check({ 'README.md': 'Hello' })],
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

test.concurrent('the summary lists what loaded', async () => {
  const step = await runStep(
    check({ ...plugin('p'), '.mcp.json': servers({ db: server('extra', 'refund') }) }, { plugin_dirs: 'p' }),
  )
  expect(step.summary).toContain('| Plugin | `p` | 1.2.0 |\n| MCP server | `db` | 2 tools |')
})

test.concurrent('a debug file that is kept between steps does not bring back a fixed fault', () =>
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

test.concurrent('sarif_file places the finding of a red step', () =>
  inJob(async (job) => {
    const step = await job.step(project({ db: { command: 'false' } }))
    expect(JSON.parse(fs.readFileSync(step.outputs.sarif_file, 'utf8')).runs[0].results).toMatchObject([
      {
        ruleId: 'mcp/server-down',
        level: 'error',
        locations: [{ physicalLocation: { artifactLocation: { uri: '.mcp.json' } } }],
      },
    ])
  }),
)
