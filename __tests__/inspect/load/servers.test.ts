import { expect, test } from '@jest/globals'
import { declaredSecrets } from '../../../src/inspect/load/declared-secrets.js'
import { configuredServers, inspectServers } from '../../../src/inspect/load/servers.js'
import { servers } from '../../support/parts.js'
import { inspectionOf, keeping, placeOf, SETTINGS } from './support.js'

const DB = { command: 'db' }
const declaring = (entry = DB) => ({ '.mcp.json': servers({ db: entry }) })
const listing = (status, fields) => ({ servers: [{ name: 'db', status, config: {}, ...fields }] })
const inspected = async (given) => inspectServers(await inspectionOf({ files: declaring(), ...given }), [])

test.each([
  ['the CLI lists it', { probe: listing('connected') }, ['connected']],
  ['only `init` lists it', { init: listing('pending') }, ['pending']],
  [
    'the later answer differs from `init`',
    { init: listing('pending'), probe: listing('failed') },
    ['failed'],
  ],
  ['the CLI does not list it', {}, ['absent']],
  ['the settings disable another', { probe: keeping({ disabledMcpjsonServers: ['web'] }) }, ['absent']],
  [
    'the settings deny another',
    { probe: keeping({ deniedMcpServers: [{ serverName: 'web' }] }) },
    ['absent'],
  ],
  ['the settings allow it', { probe: keeping({ allowedMcpServers: [{ serverName: 'db' }] }) }, ['absent']],
  ['the settings disable it', { probe: keeping({ disabledMcpjsonServers: ['db'] }) }, []],
  ['the settings deny it', { probe: keeping({ deniedMcpServers: [{ serverName: 'db' }] }) }, []],
  ['the settings allow no server', { probe: keeping({ allowedMcpServers: [] }) }, []],
  ['its entry is disabled', { files: declaring({ ...DB, disabled: true }) }, []],
  ['only given servers load', { inputs: { claude_args: '--strict-mcp-config' } }, []],
  ['the project’s settings do not load', { inputs: { claude_args: '--setting-sources user' } }, []],
])('the status of a declared server when %s', async (_, given, statuses) => {
  expect((await inspected(given)).servers.map(({ status }) => status)).toEqual(statuses)
})

test.each([
  ['${TOKEN}', {}, ['TOKEN']],
  ['${TOKEN} ${TOKEN} ${HOST}', { HOST: 'a' }, ['TOKEN']],
  ['${TOKEN}', { TOKEN: '' }, []],
  ['${TOKEN:-none}', {}, []],
  ['$TOKEN', {}, []],
  ['${CLAUDE_PLUGIN_ROOT}', {}, ['CLAUDE_PLUGIN_ROOT']],
])('the unset variables of %s with %j', async (word, env, unset) => {
  const found = await inspected({ files: declaring({ ...DB, args: [word] }), env, probe: listing('failed') })
  expect(found.servers[0].unsetVariables).toEqual(unset)
})

const stderr = (text) => [JSON.stringify(`MCP server "db" Server stderr: ${text}`)]

test.each([
  ['the CLI’s error', { error: 'closed' }, [], 'closed'],
  ['its stderr before that', { error: 'closed' }, stderr('no such table'), 'no such table\n(closed)'],
  [
    'no stack frames',
    {},
    stderr('Error: boom\n    at main (a.js:1)\nNode.js v20.1.0'),
    'Error: boom\n(failed)',
  ],
  [
    'the command for an older CLI’s "stdio"',
    { error: 'not found: "stdio"', config: DB },
    [],
    'not found: "db"',
  ],
  [
    'no value of its configuration',
    { config: { env: { DSN: 'plain-words-only' } } },
    stderr('cannot reach plain-words-only'),
    'cannot reach ***\n(failed)',
  ],
])('the cause of a failed server has %s', async (_, status, log, cause) => {
  expect((await inspected({ probe: listing('failed', status), log })).servers[0].cause).toBe(cause)
})

test.each([
  ['a list of servers', servers({ db: DB }), 0],
  ['an empty list', servers({}), 0],
  ['another name for the list', { servers: { db: DB } }, 1],
  ['broken JSON', '{"mcpServers": {', 1],
])('whether .mcp.json with %s counts as unread', async (_, content, unread) => {
  expect((await inspected({ files: { '.mcp.json': content } })).unreadServerFiles).toHaveLength(unread)
})

test('of two servers with one name, that of `mcp_config` counts', async () => {
  const files = { ...declaring(), 'ci.json': servers({ db: { command: 'other' } }) }
  const inspection = await inspectionOf({
    files,
    inputs: { mcp_config: 'ci.json' },
    probe: listing('failed'),
  })
  const [server] = (await inspectServers(inspection, [])).servers
  expect([server.entry, placeOf(inspection, server.at)]).toEqual([{ command: 'other' }, 'ci.json:3'])
})

const SECRET = 'f3a9c1e07b5d4268'
const agentWith = (entry) => ({
  '.claude/agents/a.md': `---\nname: a\ndescription: A.\nmcpServers:\n  - db: ${JSON.stringify(entry)}\n---\n`,
})
const WITH_TOKEN = { ...DB, env: { API_TOKEN: SECRET } }

test.each([
  ['the settings’ variables', { [SETTINGS]: { env: { API_TOKEN: SECRET } } }, {}, true],
  ['a server’s variables', declaring(WITH_TOKEN), {}, true],
  [
    'a server’s headers',
    declaring({ url: 'https://a.invalid', headers: { Authorization: SECRET } }),
    {},
    true,
  ],
  ['a trusted agent’s server', agentWith(WITH_TOKEN), { trust_workspace: true }, true],
  ['the server of an agent that is not trusted', agentWith(WITH_TOKEN), {}, false],
  ['a file that nothing loads', { 'other.json': servers({ db: WITH_TOKEN }) }, {}, false],
])('whether a value in %s is known as a secret before the CLI starts', async (_, files, inputs, isKnown) => {
  const { launch, config } = await inspectionOf({ files, inputs })
  const declared = configuredServers(launch, config.directory)
  const secrets = declaredSecrets(launch, { cwd: config.directory, env: {} }, declared)
  expect(secrets.some(({ value }) => value === SECRET)).toBe(isKnown)
})
