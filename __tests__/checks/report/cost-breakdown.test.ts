import { expect, test } from '@jest/globals'
import { Redactor } from '../../../src/primitives/redact/redactor.js'
import { costBreakdownOf } from '../../../src/checks/report/cost-breakdown.js'
import { newRun } from '../../../src/transcript/stream/run.js'

const turnCosts = [0.1, 0.2].map((costUsd, n) => ({
  messageId: `m${n}`,
  costUsd,
  inputTokens: 1,
  outputTokens: 1,
}))
const breakdown = (costUsd, more) =>
  costBreakdownOf({ ...newRun(), usage: { costUsd, models: {} }, turnCosts, ...more }, new Redactor([]))

test('what no turn accounts for has a figure of its own', () => {
  expect([0.3, 0.35].map((total) => breakdown(total).other_usd)).toEqual([0, 0.05])
})

test('turns that cost more than the whole run are not shown, unless its cost is only a lower bound', () => {
  expect(breakdown(0.25)).toBeUndefined()
  expect(breakdown(0.25, { hasUncountedSpend: true }).agents).toMatchObject([{ cost_usd: 0.3 }])
})
