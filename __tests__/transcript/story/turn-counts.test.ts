import { expect, test } from '@jest/globals'
import { TurnCounts } from '../../../src/transcript/story/turn-counts.js'
import { eventIn } from '../../../src/transcript/stream/line.js'
import { RunBuilder } from '../../../src/transcript/stream/run-builder.js'
import { newRun } from '../../../src/transcript/stream/run.js'
import { assistant, init, result } from '../../support/parts.js'
import { within } from '../../support/story.js'

const block = (id, fields, model = 'claude') =>
  assistant([], { message: { id, model, content: [] }, ...fields })

function turnsOf(...streams) {
  const counts = new TurnCounts()
  const runs = streams.map((events) => {
    const builder = new RunBuilder(newRun())
    for (const event of [init(), ...events]) {
      const line = eventIn(Buffer.from(JSON.stringify(event)))
      builder.add(line.event)
      counts.add(line.event, builder.run)
    }
    return builder.run
  })
  return counts.totalOf(runs)
}

const END = result({ num_turns: 6 })
const TWO = [block('a'), block('a'), block('a'), block('b'), END]

test.each([
  ['the blocks of one answer', [TWO], 2],
  ['a subagent’s answers', [[block('a'), block('s', within('call')), block('a'), END]], 1],
  [
    'a forked skill that is the prompt',
    [[block('a', within('forked-command-audit')), block('b', {}, '<synthetic>'), END]],
    1,
  ],
  ['a run that never ended', [[block('a'), block('b')]], 2],
  ['two copies of a stream', [TWO, TWO], 2],
  ['a stream and its result', [TWO, [END]], 2],
  ['a resumed session', [TWO, [block('c'), END]], 3],
  ['a recording of the result alone', [[END]], 6],
  ['a stream that shows nothing', [[]], undefined],
])('turns are answers to the main agent: %s', (_, streams, turns) => {
  expect(turnsOf(...streams)).toBe(turns)
})
