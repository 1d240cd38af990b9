import { expect, test } from '@jest/globals'
import {
  decodeHistory,
  encodeHistory,
  joined,
  NO_HISTORY,
  withRun,
} from '../../../src/checks/report/history.js'

/** Each result reads `id run.attempt`, and an id that starts with `red` failed. */
function after(results, start = NO_HISTORY) {
  return results.reduce((history, result) => {
    const [id, run, attempt] = result.split(/[ .]/)
    const report = {
      conclusion: id.startsWith('red') ? 'failure' : 'success',
      total_cost_usd: 1,
      cost_is_partial: false,
    }
    const identity = { id, run: Number(run), attempt: Number(attempt), commit: '' }
    return decodeHistory(encodeHistory(withRun(history, identity, report, `about ${id}`)))
  }, start)
}
const many = (name) => Array.from({ length: 12 }, (_, index) => `${name}${index} 2.1`)

test.each([
  [['red 2.1', 'green 2.1'], ['red']],
  [
    ['red 2.1', 'red2 2.1', 'red 2.1'],
    ['red2', 'red'],
  ],
  [['red 2.1', ...many('green')], ['red']],
  [['red 3.1', 'green 2.2', 'green2 3.1'], ['red']],
  [['red 2.1', 'green 2.2'], []],
  [['red 2.2', 'green 3.1'], []],
  [['green 3.1', 'red 2.1'], []],
  [['green 2.2', ...Array(12).keys()].map((each, index) => (index ? `red${each} 2.1` : each)), []],
])('after %j, the failures %j stand', (results, standing) => {
  expect(after(results).failures.map(({ id }) => id)).toEqual(standing)
})

test('only a few failures keep their words', () => {
  const { failures } = after(many('red'))
  expect(failures).toHaveLength(12)
  expect(failures.filter(({ lead }) => lead)).toHaveLength(4)
})

test('a red row of version 1.0 stands too', () => {
  const stored = { ...after(['red 2.1']), failures: undefined }
  expect(after(['green 2.1'], stored).failures).toEqual([{ id: 'red', run: 2, attempt: 1 }])
})

test('two comments join with each run counted once', () => {
  expect(joined(after(['green 2.1']), after(['green 2.1', 'red 2.1']))).toMatchObject({
    runs: 2,
    total_cost_usd: 2,
    failures: [{ id: 'red', lead: 'about red' }],
  })
})
