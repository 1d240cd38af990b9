import { expect, test } from '@jest/globals'
import { asking, BLOCK, ending, event, opening, streaming, withMeter } from './support.js'

const reset = (response) => response.destroy()
const sending = (text) => (response) => streaming(response).end(text)
const overloaded = sending(opening() + BLOCK + event('error'))

// The request reserves 2,020 tokens in and 1,000 out at regional prices, and 1,000 in were counted.
const [SEEN_INPUT, COUNTED_INPUT, RESERVED_INPUT] = [0.004, 0.0044, 0.008888]
const [A_SECOND, RESERVED_OUTPUT] = [0.0022, 0.022]

test.each([
  ['breaks off', (response) => streaming(response).write(opening() + BLOCK, () => response.destroy()), true],
  ['fails half-way', overloaded, true],
  ['ends without usage', sending(opening() + event('message_stop')), true],
  ['never starts', reset, false],
  ['reports zeros', sending(opening({ input_tokens: 0 }) + ending(0)), false],
  ['times out at a gateway', (response) => response.writeHead(504).end(), false],
])('an answer that %s is estimated, and its worst case stays held', async (_name, answer, sawInput) => {
  const { usage, lost } = await withMeter({ answer }, ({ ask }) => ask(asking({ max_tokens: 1000 })))
  const seconds = (usage.costUsd - (sawInput ? SEEN_INPUT : COUNTED_INPUT)) / A_SECOND
  expect(seconds).toBeCloseTo(Math.max(1, Math.round(seconds)), 6)
  expect(lost).toEqual({
    count: 1,
    estimatedUsd: usage.costUsd,
    heldUsd: expect.closeTo((sawInput ? SEEN_INPUT : RESERVED_INPUT) + RESERVED_OUTPUT, 9),
  })
})

test.each([
  ['fails before any content', opening() + event('error'), SEEN_INPUT, SEEN_INPUT],
  ['reports only its output', opening({ input_tokens: 0 }) + ending(100), 0.0066, 0.011088],
])('an answer that %s holds no more output than it had', async (_name, text, estimatedUsd, heldUsd) => {
  const { lost } = await withMeter({ answer: sending(text) }, ({ ask }) => ask())
  expect(lost).toEqual({ count: 1, estimatedUsd, heldUsd })
})

test.each([
  ['resets', 12_000, reset],
  ['resets', 70_000, reset],
  ['overloads', 12_000, overloaded],
])('$2 outlast two %s in a row, with %d tokens of input', (_name, counted, fault) => {
  const answers = [fault, fault, sending(opening() + ending())]
  const answer = (response) => answers.shift()(response)
  return withMeter({ limitUsd: 2, counted, answer }, async ({ ask, received, facts }) => {
    for (let attempt = 0; attempt < 3; attempt++) await ask()
    expect([facts.stop, facts.lost.count]).toEqual([undefined, 2])
    expect(received[2].body.max_tokens).toBeGreaterThanOrEqual(8000)
  })
})

test('lost answers cannot take the bill past the limit, even if each was billed in full', () =>
  withMeter({ limitUsd: 2, answer: reset }, async ({ ask, received, facts }) => {
    while (!facts.stop) await ask()
    const billed = received.reduce((sum, { body }) => sum + 0.004 + body.max_tokens * 20e-6, 0)
    expect(billed).toBeGreaterThan(1.5)
    expect(billed).toBeLessThanOrEqual(2)
  }))

test('a count that fails twice is asked for again', () => {
  const faults = [(response) => response.writeHead(429).end(), reset]
  const count = (response) => faults.shift()?.(response)
  return withMeter({ limitUsd: 1, count, counted: 100_000 }, async ({ ask }) => {
    expect(await ask(asking({ messages: [{ role: 'user', content: 'x'.repeat(400_000) }] }))).toBe(200)
  })
})

test.each([
  [404, 2],
  [500, 5],
])(
  'a gateway that always answers a count with %d is asked %d times for two requests',
  async (status, times) => {
    let asked = 0
    const count = (response) => ++asked && response.writeHead(status).end()
    await withMeter({ count }, async ({ ask }) => expect([await ask(), await ask()]).toEqual([200, 200]))
    expect(asked).toBe(times)
  },
)
