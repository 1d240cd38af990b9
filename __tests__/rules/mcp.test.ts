import { assistant, init, plugin, result, server, servers } from '../support/parts.js'
import { describeRule, live, recorded } from '../support/samples.js'
import { atRoot, check, found, inPlugin, OLDER, project, settings } from '../support/set-ups.js'

const UP = live(
  project({ db: server() }, { required_mcp_servers: 'db', required_tools: 'mcp__db__ping, Agent' }),
)
const CRASH = { '.mcp.json': servers({ db: server('crash') }) }
const NEEDS_OPTION = [
  { '.mcp.json': servers({ db: { ...server(), env: { A: '${user_config.dsn}' } } }) },
  { userConfig: { dsn: { type: 'string', title: 'DSN', description: 'DSN', required: true } } },
]
const NPX_FAILURE = [
  'code ECONNREFUSED',
  'FetchError: request to http://localhost/db-mcp failed',
  ...Array(12).fill('    at Socket.emit (node:events:508:28)'),
  "  syscall: 'connect',",
  '}',
  'A complete log of this run can be found in: /home/me/.npm/_logs/debug-0.log',
]
  .map((line) => `npm error ${line}\n`)
  .join('')
const withServer = (status, inputs) =>
  recorded([init({ mcp_servers: [{ name: 'db', status }] }), result()], inputs)
const callEnding = (content) =>
  recorded([
    init(),
    assistant([{ type: 'tool_use', id: 'a', name: 'mcp__db__ping' }]),
    { type: 'user', message: { content: [{ tool_use_id: 'a', is_error: true, content }] } },
    result(),
  ])

describeRule('mcp/file-ignored', {
  invalid: {
    'the wrong top key': [
      check({ '.mcp.json': { servers: { db: server() } } }),
      /no `mcpServers`/,
      '.mcp.json:2',
    ],
    'a trailing comma': [
      check({ '.mcp.json': '{"mcpServers": {\n"db": {"command": "node"},\n}}' }),
      /not valid JSON/,
      '.mcp.json:3',
    ],
    'a dangling link': [{ ...check({}), links: { '.mcp.json': 'gone.json' } }, /gone\.json/, '.mcp.json'],
  },
  valid: {
    'a link that leads somewhere': {
      ...check({ 'a.json': servers({ db: server() }) }),
      links: { '.mcp.json': 'a.json' },
    },
  },
})

describeRule('mcp/server-down', {
  invalid: {
    'a crash': [project({ ok: server(), db: server('crash') }), /DATABASE_URL is not set/, '.mcp.json:9'],
    'a crash on an older CLI': [check(CRASH, OLDER), /DATABASE_URL is not set/, '.mcp.json:3'],
    'a server in a manifest': [
      inPlugin({}, servers({ db: server('crash') })),
      /plugin:p:db.*DATABASE_URL/s,
      'p/.claude-plugin/plugin.json:9',
    ],
    'a found server that is required': [
      found(CRASH, {}, { required_mcp_servers: 'db' }),
      /DATABASE_URL/,
      'plugins/p/.mcp.json:3',
    ],
    'a command that is not found': [project({ db: { command: 'orders-mcp' } }), /orders-mcp/, '.mcp.json:3'],
    'a hang': [
      project({ db: server('hang') }, {}, { MCP_TIMEOUT: '2000' }),
      /ready: connection timed out.*Raise `MCP_TIMEOUT`/s,
      '.mcp.json:3',
    ],
    'a name that is also an argument': [
      project({ 'ledger-tools': server('hang', 'ledger-tools') }, {}, { MCP_TIMEOUT: '1000' }),
      /^(?!.*redacted).*timed out/s,
      '.mcp.json:3',
    ],
    'a `cwd`': [
      project({ db: { command: 'node', args: ['db.js'], cwd: 'tools' } }),
      /ignores its `cwd`/,
      '.mcp.json:3',
    ],
    'a failed npx': [
      check({
        'npx.txt': NPX_FAILURE,
        '.mcp.json': servers({ db: { command: 'sh', args: ['-c', 'cat npx.txt >&2'] } }),
      }),
      /start: code ECONNREFUSED\nFetchError: request to \S+ failed\n\(/,
      '.mcp.json:3',
    ],
    'a failed tool listing': [project({ db: server('list-error') }), /not migrated/, '.mcp.json:3'],
    'a file above the working directory': [
      check({ ...CRASH, 'app/a': '' }, { working_directory: 'app' }),
      /DATABASE_URL/,
      '.mcp.json:3',
    ],
    'the server of a required tool': [
      check(CRASH, { required_tools: 'mcp__db__ping' }),
      /did not start/,
      '.mcp.json:3',
    ],
  },
  valid: { 'a server that is up': UP, 'a disabled one': withServer('disabled') },
})

describeRule('mcp/server-absent', {
  invalid: {
    'an entry with no type': [
      project({ ok: server(), wiki: { url: 'http://127.0.0.1:9' } }),
      /has a "url" but no "type"/,
      '.mcp.json:9',
    ],
    'the same in mcp_config': [
      check({ 'ci.json': servers({ wiki: { url: 'http://127.0.0.1:9' } }) }, { mcp_config: 'ci.json' }),
      /"type"/,
      'ci.json:3',
    ],
    'an unset option': [inPlugin(...NEEDS_OPTION), /option `dsn` is not set/, 'p/.mcp.json:3'],
  },
  valid: { 'a sound entry': UP },
})

describeRule('mcp/optional-server-down', {
  invalid: { 'a crash': [check(CRASH, { optional_mcp_servers: 'd*' }), /DATABASE_URL/, '.mcp.json:3'] },
  valid: { 'one that is up': withServer('connected', { optional_mcp_servers: 'db' }) },
})

describeRule('mcp/shipped-server-down', {
  invalid: {
    'a crash': [found(CRASH), /DATABASE_URL/, 'plugins/p/.mcp.json:3'],
    'a crash in a plugin at the root': [check(atRoot(plugin('p', CRASH))), /DATABASE_URL/, '.mcp.json:3'],
    'an unset option': [found(...NEEDS_OPTION), /option `dsn` is not set/, 'plugins/p/.mcp.json:3'],
    'an unset URL': [
      found({ '.mcp.json': servers({ wiki: { type: 'http', url: '${WIKI_URL}' } }) }),
      /wiki/,
      'plugins/p/.mcp.json:3',
    ],
  },
  valid: { 'one that is up': found({ '.mcp.json': servers({ db: server() }) }) },
})

describeRule('mcp/server-pending', {
  invalid: { 'a recording that did not wait': [withServer('pending'), /still starting/] },
  valid: { 'one that did': withServer('connected') },
})

describeRule('mcp/no-tools', {
  invalid: { 'an empty list': [project({ db: server('no-tools') }), /offers no tools/, '.mcp.json:3'] },
  valid: { 'one tool': UP },
})

describeRule('mcp/unset-variable', {
  invalid: {
    'no default': [
      project({ db: { ...server(), env: { A: '${ORDERS_DSN}' } } }),
      /ORDERS_DSN/,
      '.mcp.json:3',
    ],
  },
  valid: { 'a default': project({ db: { ...server(), env: { A: '${ORDERS_DSN:-x}' } } }) },
})

describeRule('mcp/closed-in-call', {
  invalid: { 'a closed connection': [callEnding('MCP error -32000: Connection closed'), /mcp__db__ping/] },
  valid: { 'a tool’s own error': callEnding('no such table') },
})

describeRule('mcp/required-server', {
  invalid: {
    'another name': [withServer('connected', { required_mcp_servers: 'dbs' }), /Did you mean `db`/],
    'an init with no server list': [
      recorded([init({ mcp_servers: undefined }), result()], { required_mcp_servers: 'db' }),
      /`db` is not loaded/,
    ],
  },
  valid: { 'a server that is up': UP },
})

describeRule('mcp/required-tool', {
  invalid: {
    'an init with no server list': [
      recorded([init({ mcp_servers: undefined }), result()], { required_tools: 'mcp__db__query' }),
      /mcp__db__query/,
    ],
    'the tool of an optional server': [
      withServer('failed', { optional_mcp_servers: 'db', required_tools: 'mcp__db__query' }),
      /is missing/,
    ],
  },
  valid: { 'tools that are there': UP },
})

describeRule('mcp/misplaced-server', {
  invalid: {
    'the settings file': [
      settings(servers({ db: server() })),
      /Move it to `\.mcp\.json`/,
      '.claude/settings.json:3',
    ],
    '.claude/.mcp.json': [
      check({ '.claude/.mcp.json': servers({ db: server() }) }),
      /`db`/,
      '.claude/.mcp.json:3',
    ],
  },
  valid: {
    'a copy of a server that loads': check({
      '.claude/settings.json': servers({ db: server() }),
      '.mcp.json': servers({ db: server() }),
    }),
  },
})

describeRule('mcp/unused-file', {
  invalid: {
    'a file that no flag names': [
      check({ '.claude/mcp.json': servers({ db: server() }) }),
      /`db`/,
      '.claude/mcp.json:3',
    ],
  },
  valid: {
    'one that mcp_config names': check(
      { '.claude/mcp.json': servers({ db: server() }) },
      { mcp_config: '.claude/mcp.json' },
    ),
  },
})

const listing = (properties) =>
  project({
    db: server('listed', JSON.stringify([{ name: 'orders', inputSchema: { type: 'object', properties } }])),
  })
describeRule('mcp/tool-dropped', {
  invalid: {
    'a property that the API rejects': [listing({ 'ids[]': {} }), /`orders`.*ids\[\]/, '.mcp.json:3'],
  },
  valid: { 'a plain property': listing({ ids: {} }) },
})

describeRule('mcp/cwd-ignored', {
  invalid: {
    'another folder': [project({ db: { ...server(), cwd: 'services/db' } }), /ignores `cwd`/, '.mcp.json:3'],
  },
  valid: {
    'the project’s folder, and one that an argument names': project({
      a: { ...server(), cwd: '.' },
      b: { ...server('ok', 'services/db'), cwd: './services/db' },
    }),
  },
})

describeRule('mcp/instructions-cut', {
  invalid: {
    'one too many': [project({ db: server('instructs', '4097') }), /4,097 characters/, '.mcp.json:3'],
  },
  valid: { 'at the limit': project({ db: server('instructs', '4096') }) },
})
