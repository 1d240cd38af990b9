import { expect, test } from '@jest/globals'
import { gate, messages, replay, trouble } from '../support/in-process.js'
import { assistant, init, result } from '../support/parts.js'
import { describeRule, recorded } from '../support/samples.js'

const ending = (fields, max_cost_usd = '') => recorded([init(), result(fields)], { max_cost_usd })
const subagent = assistant([], { parent_tool_use_id: 'a' })

describeRule('budget/exceeded', {
  invalid: { 'a cent more': [ending({ total_cost_usd: 0.31 }, 0.3), /\$0\.31 is over/] },
  valid: { 'exactly the budget, with floating-point dust': ending({ total_cost_usd: 0.1 + 0.2 }, 0.3) },
})

describeRule('budget/stopped', {
  invalid: {
    'a stop by the CLI, with no budget of ours': [
      ending({ subtype: 'error_max_budget_usd', is_error: true }),
      /stopped at its budget/,
    ],
  },
  valid: { 'a run that finished': ending({}, 1) },
})

describeRule('budget/unknown-cost', {
  invalid: {
    'no cost': [ending({ total_cost_usd: undefined }, 1), /cost is unknown/],
    'a cost that is not a number': [ending({ total_cost_usd: 'free' }, 1), /cost is unknown/],
  },
  valid: { 'no cost and no budget': ending({ total_cost_usd: undefined }) },
})

describeRule('budget/partial-cost', {
  invalid: {
    'a subagent that spends after the last result': [
      recorded([init(), result(), subagent], { max_cost_usd: 1 }),
      /cost is unknown/,
    ],
  },
  valid: { 'one that spends before it': recorded([init(), subagent, result()], { max_cost_usd: 1 }) },
})

describeRule('budget/unknown-price', {
  invalid: { 'a house model': [ending({ modelUsage: { house: { costBasis: 'unknown' } } }), /`house`/] },
  valid: { 'a listed one': ending({ modelUsage: { sonnet: { costBasis: 'list' } } }) },
})

describeRule('budget/idle-input', {
  invalid: {
    'a cap on a replay': [
      recorded([init(), result()], { max_daily_cost_usd: 5 }),
      /`max_daily_cost_usd` has no effect/,
    ],
    'a hard budget on a replay': [
      recorded([init(), result()], { hard_budget: true }),
      /`hard_budget` has no effect/,
    ],
  },
  valid: {
    'a budget and a receipt': recorded([init(), result()], { max_cost_usd: 5, record_spend: true }),
  },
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
