import { expect, test } from '@jest/globals'
import { Supervisor } from '../../../src/inspect/claude/supervisor.js'
import { RunBuilder } from '../../../src/transcript/stream/run-builder.js'
import { newRun } from '../../../src/transcript/stream/run.js'
import { until } from '../../support/expectations.js'

test('a cost reply does not cover an answer that came after it was asked for', async () => {
  const runBuilder = new RunBuilder({ ...newRun(), wasPromptSent: true })
  const answer = () => runBuilder.add({ kind: 'assistant', isFromModel: true, isApiError: false, calls: [] })
  const replies = []
  let end
  const session = {
    ended: new Promise((resolve) => (end = resolve)),
    process: { acceptsInput: true },
    request: () => new Promise((reply) => replies.push(reply)),
  }
  const supervisor = new Supervisor(session, runBuilder, () => undefined)

  answer()
  supervisor.review()
  await until(() => replies.length === 1)
  answer()
  replies[0]({ session: { total_cost_usd: 1 } })
  await until(() => runBuilder.run.usage)
  expect(runBuilder.run.hasUncountedSpend).toBe(true)

  await until(() => replies.length === 2)
  replies[1]({ session: { total_cost_usd: 2 } })
  await until(() => runBuilder.run.usage.costUsd === 2)
  expect(runBuilder.run.hasUncountedSpend).toBe(false)
  end()
})
