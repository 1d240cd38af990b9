// The samples are what version 1 wrote. Never change one: users have stored its like.
import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { renderSummary } from '../../../src/output/render/summary.js'
import { relativePath } from '../../../src/primitives/paths.js'
import { decodeHistory, NO_HISTORY, withRun } from '../../../src/checks/report/history.js'
import { parseReport } from '../../../src/checks/report/report.js'
import { replayFiles } from '../../support/in-process.js'

const sample = (name) => fs.readFileSync(new URL(`version-1/${name}`, import.meta.url), 'utf8')

test('a version 1 report opens whole', () => {
  const stored = JSON.parse(sample('report.json'))
  expect(parseReport(stored)).toEqual(stored)
})

test('a report with only the required fields opens and renders', () => {
  const gates = [{ id: 'mcp', status: 'fail', findings: [{ message: 'down' }] }]
  expect(renderSummary(parseReport({ version: 1, mode: 'run', conclusion: 'failure', gates }))).toMatch(
    /^### ❌ down/,
  )
})

test('a version 1 stream gives its report’s figures', async () => {
  const { total_cost_usd, num_turns, retries, models } = JSON.parse(sample('report.json'))
  expect(await replayFiles({ 'stream.jsonl': sample('stream.jsonl') })).toMatchObject({
    total_cost_usd,
    num_turns,
    retries,
    models,
  })
})

test('version 1 comment state opens whole', () => {
  expect(decodeHistory(sample('comment-state.txt'))).toEqual({
    version: 1,
    runs: 12,
    total_cost_usd: 3.25,
    is_partial: false,
    rows: [{ id: 'step-1', run: 11, attempt: 2, commit: 'abc1234', conclusion: 'success', cost_usd: 0.5 }],
  })
})

test('an execution is recorded once, and an unknown cost makes the total a lower bound', () => {
  const record = (history, id, total_cost_usd) =>
    withRun(history, { id, run: 1, attempt: 1, commit: '' }, { conclusion: 'failure', total_cost_usd })
  expect(record(record(record(NO_HISTORY, 'a', 1), 'a', 1), 'b', null)).toMatchObject({
    runs: 2,
    total_cost_usd: 1,
    is_partial: true,
  })
})

test('files are named from the workspace with forward slashes, on Windows too', () => {
  expect(relativePath('D:\\a\\app', 'D:\\a\\app\\web\\.mcp.json')).toBe('web/.mcp.json')
  expect(relativePath('D:\\a\\app', 'C:\\other\\.mcp.json')).toBe('C:/other/.mcp.json')
})
