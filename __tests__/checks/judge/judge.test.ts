import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { renderSummary } from '../../../src/output/render/summary.js'
import { parseReport } from '../../../src/checks/report/report.js'
import { replay, trouble } from '../../support/in-process.js'
import { assistant, init, result, retry, system } from '../../support/parts.js'

const DEAD = init({ mcp_servers: [{ name: 'db', status: 'failed' }] })

test('warn_only softens failures and strict hardens warnings', async () => {
  const events = [DEAD, retry(), result()]
  expect(trouble(await replay(events))).toBe('mcp:fail api:warn')
  expect(trouble(await replay(events, { warn_only: 'MCP', strict: 'api' }))).toBe('mcp:warn api:fail')
  expect(await replay(events, { warn_only: 'mcp' })).toMatchObject({ conclusion: 'success' })
})

test('a run stopped at load reaches no later gate and costs nothing', async () => {
  const report = await replay([DEAD], { max_cost_usd: 1, json_schema: {} })
  expect(report.gates.slice(6).map(({ status, reason }) => `${status} ${reason}`)).toEqual(
    Array(7).fill('skip not reached'),
  )
  expect(report.total_cost_usd).toBe(0)
})

test('softening a load gate does not hide a missing result', async () => {
  expect(trouble(await replay([DEAD], { warn_only: 'mcp' }))).toBe('mcp:warn completion:fail')
})

test('any sequence of events, however damaged, gives a valid report', async () => {
  const samples = [
    init({ plugin_errors: [{}], skills: [] }),
    result({ modelUsage: { a: {} }, permission_denials: [{}], structured_output: {}, errors: [] }),
    retry(),
    assistant([{ type: 'tool_use', id: 'a', name: 'Agent', input: {} }], { parent_tool_use_id: 'a' }),
    system('task_started', { task_id: 't', tool_use_id: 'a', timestamp: '2026-01-01' }),
    system('task_notification', { task_id: 't', status: 'failed' }),
    system('background_tasks_changed', { tasks: [{}] }),
    system('hook_response', { outcome: 'error', hook_event: 'SessionStart' }),
    { type: 'user', message: { content: [{ tool_use_id: 'a', is_error: true }] } },
    { type: 'stream_event', event: { delta: { text: 'a' } } },
  ]
  const damaged = fc
    .tuple(fc.constantFrom(...samples), fc.nat(), fc.jsonValue())
    .map(([event, index, value]) => {
      const keys = Object.keys(event)
      return { ...event, [keys[index % keys.length]]: value }
    })
  const events = fc.array(fc.oneof(fc.constantFrom(...samples), damaged, fc.jsonValue()), { maxLength: 12 })
  const property = fc.asyncProperty(events, async (list) => {
    const report = await replay(list, { max_cost_usd: 1 })
    expect(parseReport(JSON.parse(JSON.stringify(report)))).toBeDefined()
    expect(renderSummary(report)).not.toMatch(
      /could not go on|unexpected error|undefined|NaN|is not a function|Cannot read prop/,
    )
    if (!list.some((event) => event?.type === 'result')) expect(report.conclusion).toBe('failure')
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})
