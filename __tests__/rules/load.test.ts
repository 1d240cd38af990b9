import { expect, test } from '@jest/globals'
import { gate, messages, replay, trouble } from '../support/in-process.js'
import { init, result, system } from '../support/parts.js'

const withServer = (status, name = 'db') => [init({ mcp_servers: [{ name, status }] }), result()]
const hookEnded = (hook_event, outcome, exit_code) =>
  system('hook_response', { hook_event, outcome, exit_code, stderr: 'why' })

test.each([
  ['connected', {}, ''],
  ['disabled', {}, ''],
  ['failed', {}, 'mcp:fail'],
  ['needs-auth', {}, 'mcp:fail'],
  ['pending', {}, 'mcp:warn'],
  ['a status yet to be invented', {}, 'mcp:fail'],
  ['failed', { optional_mcp_servers: 'D*' }, 'mcp:warn'],
  ['failed', { optional_mcp_servers: 'd.' }, 'mcp:fail'],
  ['failed', { optional_mcp_servers: '*', required_mcp_servers: 'db' }, 'mcp:fail'],
  ['disabled', { required_mcp_servers: 'db' }, 'mcp:fail'],
  ['connected', { required_tools: 'Read, mcp__db__query' }, 'mcp:fail'],
  ['failed', { optional_mcp_servers: 'db', required_tools: 'mcp__db__query' }, 'mcp:fail'],
])('a server that is %s, with %j', async (status, inputs, expected) => {
  expect(trouble(await replay(withServer(status), inputs))).toBe(expected)
})

test('a server that failed in one turn stays failed, and one that was pending may recover', async () => {
  expect(trouble(await replay([...withServer('failed'), ...withServer('connected')]))).toBe('mcp:fail')
  expect(trouble(await replay([...withServer('pending'), ...withServer('connected')]))).toBe('')
})

test('load errors of any shape fail', async () => {
  const report = await replay([
    init({ plugin_errors: ['odd'], mcp_server_errors: [{ name: 'wiki', message: 'no type' }] }),
    result(),
  ])
  expect([...messages(report, 'plugins'), ...messages(report, 'mcp')]).toEqual([
    'Plugin `unnamed` is broken: odd',
    'MCP server `wiki` is declared but did not load: no type',
  ])
})

test('a required plugin must be loaded, and a built-in one does not count', async () => {
  const events = [
    init({
      plugins: [
        { name: 'reviewer', source: 'reviewer@shop' },
        { name: 'core', path: 'builtin' },
      ],
    }),
    result(),
  ]
  expect(trouble(await replay(events, { required_plugins: 'reviewer, reviewer@shop' }))).toBe('')
  expect(trouble(await replay(events, { required_plugins: 'core' }))).toBe('plugins:fail')
})

test.each([
  ['SessionStart', 'success', 0, ''],
  ['SessionStart', 'error', 1, 'hooks:fail'],
  ['SessionStart', 'cancelled', undefined, 'hooks:fail'],
  ['PreToolUse', 'error', 127, 'hooks:warn'],
  ['PreToolUse', 'error', 2, ''],
])('a %s hook that ends as %s with %s', async (event, outcome, code, expected) => {
  expect(
    trouble(
      await replay([{ ...hookEnded(event, outcome, code), session_id: 'before-resume' }, init(), result()]),
    ),
  ).toBe(expected)
})

test('what a recording cannot show is skipped, with the reason', async () => {
  const report = await replay([result()], { required_plugins: 'reviewer', max_retries: 0 })
  for (const id of ['plugins', 'mcp', 'hooks', 'settings', 'api']) {
    expect(gate(report, id)).toMatchObject({ status: 'skip', reason: expect.stringContaining('recording') })
  }
  expect(report.retries).toBeNull()
})
