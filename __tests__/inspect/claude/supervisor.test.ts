import { expect, jest, test } from '@jest/globals'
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
  const supervisor = new Supervisor(session, runBuilder, { reasonToStop: () => undefined })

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

test.each([
  ['when the turn has been taken', [{ kind: 'wakeup' }, { kind: 'init', init: {} }], 1],
  ['when the turn is overdue', [], 100_000],
])('the input stays open for a wake-up, and closes %s', async (_, later, waitMs) => {
  jest.useFakeTimers()
  const runBuilder = new RunBuilder({ ...newRun(), wasPromptSent: true })
  const process = { acceptsInput: true, endInput: () => (process.acceptsInput = false), signal() {} }
  const session = { ended: new Promise(() => {}), process, request: async () => undefined }
  const supervisor = new Supervisor(session, runBuilder, { reasonToStop: () => undefined })
  const ended = { kind: 'result', result: { ending: 'success', denials: [] } }
  const play = async (events, ms) => {
    for (const event of events) runBuilder.add(event)
    supervisor.review()
    await jest.advanceTimersByTimeAsync(ms)
  }
  try {
    const call = { kind: 'assistant', calls: [{ id: 'a', name: 'ScheduleWakeup' }] }
    await play(
      [call, { kind: 'tool-results', results: [{ id: 'a', dueAt: Date.now() + 60_000 }] }, ended],
      60_000,
    )
    expect([process.acceptsInput, runBuilder.run.stop]).toEqual([true, undefined])
    await play(later.length > 0 ? [...later, ended] : [], waitMs)
    expect(process.acceptsInput).toBe(false)
  } finally {
    jest.useRealTimers()
  }
})
