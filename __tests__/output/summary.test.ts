import { expect, test } from '@jest/globals'
import { annotationsFor } from '../../src/output/render/annotations.js'
import { costChart, timeline } from '../../src/output/render/charts.js'
import { renderComment } from '../../src/output/render/comment.js'
import { renderSummary } from '../../src/output/render/summary.js'
import { NO_HISTORY } from '../../src/checks/report/history.js'
import { replay, replayFiles } from '../support/in-process.js'
import { init, jsonl, result, retry } from '../support/parts.js'

const aboveTheFold = (report) => renderSummary(report).split('<details>')[0].replaceAll('\\', '')

test('a green summary leads with the figures, shows warnings, and folds the model’s words away', async () => {
  const report = await replay(
    [init(), retry(), result({ total_cost_usd: 0.42, num_turns: 14, duration_ms: 112_000, result: 'PROSE' })],
    { max_cost_usd: 2 },
  )
  expect(aboveTheFold(report)).toMatch(
    /^### ✅ Passed with 1 warning · \$0\.42 of \$2\.00 · 14 turns · 1m 52s\n\n`██░░░░░░░░` 21% of budget\n\n⚠️ 1 API retry/,
  )
  expect(aboveTheFold(report)).not.toContain('PROSE')
})

test('a red summary leads with the cause, then the fix, then the gates', async () => {
  const report = await replay([init({ mcp_servers: [{ name: 'db', status: 'failed' }] })])
  expect(aboveTheFold(report)).toMatch(
    /^### ❌ MCP server `db` did not start\n\nStopped before any model call · \$0\.00\n\n\*\*Fix:\*\*.*\| ❌ \| MCP servers \| 1 finding; 0 of 1/s,
  )
})

test('a full matrix of noisy failures fits every limit, and each stream has a row', async () => {
  const noisy = (leg) => ({
    session_id: leg,
    plugin_errors: [1, 2, 3].map((n) => ({ plugin: `${leg}-${n}`, message: '長|<'.repeat(3000) })),
  })
  const legs = Array.from({ length: 256 }, (_, index) => `leg-${index}`)
  const files = legs.map((leg) => [
    `${leg}/stream.jsonl`,
    jsonl(init(noisy(leg)), retry({ session_id: leg, error: leg }), result({ session_id: leg })),
  ])
  const report = await replayFiles(Object.fromEntries(files), { max_cost_usd: 1 })

  const summary = renderSummary(report)
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20)
  expect(summary.match(/^\| ❌ plugins \| `leg/gm)).toHaveLength(256)
  expect(summary).toContain('**768 findings** like')
  expect(renderComment(report, { history: NO_HISTORY, label: '', runsUrl: '' }).length).toBeLessThan(65_536)

  const annotations = annotationsFor(report)
  expect(annotations.filter(({ level }) => level === 'fail')).toHaveLength(10)
  expect(annotations.filter(({ level }) => level === 'warn').length).toBeLessThan(10)
  expect(annotations.map(({ title }) => title)).toContain('headless-gate budget/exceeded')
  expect(Math.max(...annotations.map(({ message }) => message.length))).toBeLessThanOrEqual(4096)
})

test('a chart that would say nothing is left out', () => {
  expect(
    costChart([
      { label: 'a', costUsd: 1 },
      { label: 'b', costUsd: 1 },
    ]),
  ).toBeUndefined()
  expect(timeline({ tasks: [], retry_waits: [], duration_ms: 5000 })).toBeUndefined()
})

test('the timeline places each task and wait within the run', () => {
  const tasks = [{ description: 'Lint', depth: 0, start_ms: 4000, duration_ms: 4000 }]
  expect(
    timeline({ tasks, retry_waits: [{ start_ms: 0, duration_ms: 1000 }], duration_ms: 8000 })
      .split('\n')
      .slice(1, -1),
  ).toEqual([
    `Whole run    ${'█'.repeat(32)}  8 s`,
    `  Lint       ${'░'.repeat(16)}${'█'.repeat(16)}  4 s`,
    `Retry waits  ${'█'.repeat(4)}${'░'.repeat(28)}  1 s`,
  ])
})

test('the tools of a server that is down are not called removed', async () => {
  const withServer = (status, tools) =>
    replay([init({ mcp_servers: [{ name: 'db', status }], tools }), result()])
  const baseline = { branch: 'main', reports: [await withServer('connected', ['mcp__db__refund'])] }
  expect(renderSummary(await withServer('connected', []), { baseline })).toContain(
    'removes the tool `refund`',
  )
  expect(renderSummary(await withServer('failed', []), { baseline })).not.toMatch(/removes|same plugins/)
})

test('the base branch’s last report blames a pull request for neither a new CLI nor an event that loads less', async () => {
  const loading = (version, fields) => replay([init({ claude_code_version: version, ...fields }), result()])
  const stored = await loading('2.1.300', {
    tools: ['Read', 'Old'],
    skills: ['simplify'],
    plugins: [{ name: 'kit', path: '/kit' }],
  })
  const baseline = { branch: 'main', reports: [stored] }
  const bumped = await loading('2.1.358', {
    tools: ['Read', 'New'],
    skills: ['verify'],
    plugins: [{ name: 'kit', path: '/kit' }],
  })
  expect(renderSummary(bumped, { baseline })).not.toMatch(/removes|adds/)

  const bare = await loading('2.1.300', { tools: ['Read', 'Old'], skills: ['simplify'] })
  expect(renderSummary(bare, { baseline })).toContain('removes the plugin `kit`')
  bare.loaded.project_ignored = true
  expect(renderSummary(bare, { baseline })).toMatch(/^(?![^]*removes)[^]*not compared with `main`/)
})
