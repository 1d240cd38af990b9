import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { parseReport } from '../../src/checks/report/report.js'
import { renderPage } from '../../src/output/render/page/page.js'
import { ROOT } from '../support/parts.js'
import { at, call, failure, reply, speak, steps, tell } from '../support/story.js'

const report = parseReport(
  JSON.parse(fs.readFileSync(`${ROOT}/__tests__/checks/report/version-1/report.json`, 'utf8')),
)
const pageOf = (events) => renderPage(report, tell(events), 'hash')

test('thousands of calls all keep their row, and a failure among them its result', () => {
  const output = 'a line of output\n'.repeat(1000)
  const page = pageOf(
    steps(3000, (id, n) => (n === 1500 ? failure(id, `${output}the cause`) : reply(id, output))),
  )
  expect(new Set(page.match(/step-\d+(?=<)/g)).size).toBe(3000)
  expect(page).toContain('the cause')
  expect(page).toContain('Cut to keep the page small')
})

const escaped = '"'.repeat(9000)
const edit = (id) => call(id, 'Write', { file_path: id, content: '\n'.repeat(500) }, at(1))

test.each([
  ['very many calls', () => steps(20_000, (id) => reply(id, 'ok'))],
  ['very many failures', () => steps(15_000, (id, n) => failure(id, '&'.repeat(300), at(n)))],
  ['text that grows when escaped', () => steps(1500, (id) => reply(id, escaped))],
  ['diffs of empty lines', () => steps(3000, (id) => edit(`e${id}`))],
  ['very many sessions', () => steps(15_000, (id) => speak('hello', { session_id: id, ...at(1) }))],
])('the page stays under 10 MB, with the start and the end, for %s', (_, make) => {
  const events = [speak('THE-START'), ...make(), speak('THE-END')]
  const page = pageOf(events)
  expect(Buffer.byteLength(page)).toBeLessThan(10e6)
  expect(
    [/THE-START/, /THE-END/, /left out here|Cut to keep/].filter((pattern) => !pattern.test(page)),
  ).toEqual([])
})
