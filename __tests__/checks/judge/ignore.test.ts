import { expect, test } from '@jest/globals'
import { matcherFor } from '../../../src/checks/judge/ignores.js'
import { renderSummary } from '../../../src/output/render/summary.js'
import { configFor, gate, messages, replay, trouble } from '../../support/in-process.js'
import { init, result } from '../../support/parts.js'

const dead = (...names) => [
  init({ mcp_servers: names.map((name) => ({ name, status: 'failed' })) }),
  result(),
]
const EVENTS = dead('orders', 'billing')

test.each([
  ['orders', { subject: 'orders' }, true],
  ['order', { subject: 'orders' }, false],
  ['plugin:*:db', { subject: 'plugin:p:db' }, true],
  ['Write(*)', { subject: 'Write(dist/a.js)' }, true],
  ['Edit|write', { subject: 'Edit|write' }, true],
  ['*', { subject: '../a/.env' }, true],
  ['vendor/old tools/**', { at: { file: '/w/vendor/old tools/.mcp.json' } }, true],
  ['./vendor/', { at: { file: '/w/vendor/a/.mcp.json' } }, true],
  ['vendor\\a\\.mcp.json', { at: { file: '/w/vendor/a/.mcp.json' } }, true],
  ['vendor/*', { at: { file: '/w/vendor/a/.mcp.json' } }, false],
  ['.mcp.json', { at: { file: '/w/app/.mcp.json' } }, true],
  ['app/.mcp.json', { at: { file: '/w/app/.mcp.json' } }, true],
  ['!orders', { subject: 'billing' }, false],
])('the pattern %s against %j', (pattern, finding, isMatch) => {
  expect(matcherFor({ rule: 'a/b', pattern }, ['/w/app', '/w'])('a/b', finding)).toBe(isMatch)
})

test('an ignored finding stays in the report and changes no verdict', async () => {
  const report = await replay(EVENTS, {
    ignore:
      '# no database\r\n\r\n MCP/server-down  orders # gone \r\nmcp/server-down "bill*"\nmcp/no-tools wiki',
  })
  expect(report.conclusion).toBe('success')
  expect(gate(report, 'mcp').findings).toMatchObject([
    { rule: 'mcp/server-down', subject: 'orders', ignored: true },
    { ignored: true },
  ])
  expect(renderSummary(report)).toMatch(
    /2 findings ignored: `mcp\/server-down` \(2\)[^]*matched nothing: `mcp\/no-tools wiki`/,
  )
})

test('a consequence shows once its cause is ignored or softened', async () => {
  const inputs = { required_tools: 'mcp__orders__ping' }
  const rules = async (more) =>
    gate(await replay(dead('orders'), { ...inputs, ...more }), 'mcp').findings.map(({ rule }) => rule)
  expect(await rules({})).toEqual(['mcp/server-down'])
  expect(await rules({ ignore: 'mcp/server-down' })).toEqual(['mcp/server-down', 'mcp/required-tool'])
  expect(await rules({ warn_only: 'mcp/server-down' })).toEqual(['mcp/server-down', 'mcp/required-tool'])
})

test('another server’s failure explains no missing tool', async () => {
  expect(messages(await replay(dead('orders'), { required_tools: 'mcp__wiki__read' }), 'mcp')).toHaveLength(2)
})

test('a rule’s level outranks its gate’s', async () => {
  expect(trouble(await replay(EVENTS, { warn_only: 'mcp', strict: 'mcp/server-down' }))).toBe('mcp:fail')
  expect(trouble(await replay(EVENTS, { strict: 'mcp', warn_only: 'mcp/server-down' }))).toBe('mcp:warn')
})

test.each([
  [{ ignore: '\nmcp/server-dwn' }, /`mcp\/server-dwn` on line 2/],
  [{ ignore: 'mcp' }, /no rule has that id/],
  [{ ignore: 'setup/no-stream' }, /always apply/],
  [{ warn_only: 'setup/no-stream' }, /`warn_only` is not valid/],
])('%j fails setup', async (inputs, message) => {
  expect(messages(await replay(EVENTS, inputs), 'setup')).toEqual([expect.stringMatching(message)])
})

test('the file is read only where the project loads, and covers only the load gates', async () => {
  const read = (text, inputs, env) =>
    configFor({ mode: 'check', ...inputs }, { '.headless-gate-ignore': text }, env)
  expect((await read('\ufeffmcp/server-down db\r\n')).verdictOptions.ignores).toEqual([
    { rule: 'mcp/server-down', pattern: 'db' },
  ])
  expect(
    (await read('mcp/server-down', {}, { GITHUB_EVENT_NAME: 'pull_request_target' })).verdictOptions.ignores,
  ).toEqual([])
  expect((await read('budget/exceeded')).errors[0].findings).toMatchObject([
    { cause: expect.stringContaining('only relax the gates'), at: { line: 1 } },
  ])
})

test('many findings of one rule are one row with a count', async () => {
  const summary = renderSummary(await replay(dead('a', 'b', 'c', 'd', 'e')))
  expect(summary.match(/\*\*Fix:/g)).toHaveLength(1)
  expect(summary).toContain('**5 findings**')
})
