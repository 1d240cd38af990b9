import { expect, test } from '@jest/globals'
import { gate, messages, replay, trouble } from '../support/in-process.js'
import { assistant, init, result } from '../support/parts.js'

test.each([
  ['exactly the budget, with floating-point dust', [result({ total_cost_usd: 0.1 + 0.2 })], 0.3, ''],
  ['a cent more', [result({ total_cost_usd: 0.31 })], 0.3, 'budget:fail'],
  ['no cost', [result({ total_cost_usd: undefined })], 1, 'budget:fail'],
  ['a cost that is not a number', [result({ total_cost_usd: 'free' })], 1, 'budget:fail'],
  [
    'a subagent that spends after the last result',
    [result(), assistant([], { parent_tool_use_id: 'a' })],
    1,
    'budget:fail',
  ],
  [
    'a stop by the CLI, with no budget of ours',
    [result({ subtype: 'error_max_budget_usd', is_error: true })],
    '',
    'budget:fail',
  ],
  ['a model with no price', [result({ modelUsage: { house: { costBasis: 'unknown' } } })], '', 'budget:warn'],
])('%s', async (_, events, max_cost_usd, expected) => {
  expect(trouble(await replay([init(), ...events], { max_cost_usd }))).toBe(expected)
})

test('amounts that would round to the same figure are given in full', async () => {
  expect(
    messages(await replay([result({ total_cost_usd: 0.404 })], { max_cost_usd: 0.4 }), 'budget'),
  ).toEqual(['The cost of $0.404 is over the budget of $0.4'])
})

test('a cost known only in part is never a tick', async () => {
  const events = [init(), result(), init(), assistant()]
  expect(gate(await replay(events, { max_cost_usd: 1 }), 'budget').status).toBe('skip')
  expect(trouble(await replay(events, { max_cost_usd: 1, warn_only: 'completion' }))).toBe(
    'completion:warn budget:fail',
  )
})
