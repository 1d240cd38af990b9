import { expect, test } from '@jest/globals'
import { withoutRepeatedSpend } from '../../../src/checks/facts/repeated-spend.js'

const receipt = (isReplay) => (costBeforeUsd, costUsd, more?) => ({
  costUsd,
  isPartial: false,
  session: { id: 's1', costBeforeUsd, isReplay },
  ...more,
})
const [run, replay] = [receipt(false), receipt(true)]
const PARTIAL = { isPartial: true }

test.each([
  ['a run and its replay', [replay(0, 0.6), run(0, 0.6)], [0.6]],
  ['two replays', [replay(0, 0.6), replay(0, 0.6)], [0.6]],
  ['a resume', [replay(0, 0.6), replay(0.6, 0.3)], [0.6, 0.3]],
  ['a resume whose recording shows only the total', [replay(0, 0.6), replay(0, 0.9)], [0.6, 0.3]],
  ['the whole session, after two of its parts', [run(0, 0.1), run(0.3, 0.2), replay(0, 1)], [0.1, 0.2, 0.7]],
  ['runs on a CLI that starts again from 0', [run(0, 0.6), run(0, 0.3)], [0.6, 0.3]],
  ['totals that differ by rounding', [run(0.1, 0.2), replay(0.100000001, 0.2)], [0.2]],
  ['a cut recording of a run that is known', [run(0, 0.6), replay(0, 0.5, PARTIAL)], [0.6]],
  ['a recording that shows further, unknown spend', [replay(0, 0.6), replay(0, 0.6, PARTIAL)], [0.6, 0]],
  ['a free run', [replay(0, 0)], [0]],
  ['receipts without a session', [replay(0, 0.6), { costUsd: 0.6 }, { costUsd: 0.6 }], [0.6, 0.6, 0.6]],
])('%s', (_, receipts, costs) => {
  const inOrder = receipts.map((each, at) => ({ ...each, at }))
  expect(withoutRepeatedSpend(inOrder).map(({ costUsd }) => costUsd)).toEqual(costs)
})

test('the spend stays with the step that recorded it first', () => {
  expect(withoutRepeatedSpend([replay(0, 1, { at: 2 }), replay(0, 1, { at: 1 })])).toMatchObject([{ at: 1 }])
})
