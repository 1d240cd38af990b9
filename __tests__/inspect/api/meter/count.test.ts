import { expect, test } from '@jest/globals'
import { fewestTokensOf } from '../../../../src/inspect/api/meter/input-size.js'
import { asking, ending, opening, streaming, withMeter } from './support.js'

const prose = (bytes) => 'word '.repeat(bytes / 5)
const request = (messageBytes) =>
  asking({
    system: [{ type: 'text', text: prose(40_000) }],
    tools: [{ name: 'Bash', description: prose(40_000) }],
    messages: [{ role: 'user', content: prose(messageBytes) }],
  })
const counting = (partOf) => (response, body) =>
  response.end(JSON.stringify({ input_tokens: Math.ceil(JSON.stringify(partOf(body)).length / 4) }))

test.each([
  ['short', 10_000, 0.05],
  ['long', 400_000, 0.68],
])('a count of the %s messages alone is not trusted', (_, bytes, limitUsd) =>
  withMeter({ limitUsd, count: counting(({ messages }) => messages) }, async ({ ask, received, facts }) => {
    expect([await ask(request(bytes)), received]).toEqual([402, []])
    expect(facts.stop.whyUncounted).toMatch(/^it gave [\d,]+ for at least [\d,]+ tokens$/)
  }),
)

test('a whole count is trusted, and the instructions are counted alone only once', async () => {
  const asked = []
  const count = counting((body) => asked.push(body.messages[0].content.length) && body)
  await withMeter({ limitUsd: 0.2, count }, async ({ ask }) =>
    expect([await ask(request(10_000)), await ask(request(10_000))]).toEqual([200, 200]),
  )
  expect(asked).toEqual([10_000, 1, 10_000])
})

test('after a bill that is above the count, no count is trusted', () => {
  const answer = (response) => streaming(response).end(opening({ input_tokens: 30_000 }) + ending())
  return withMeter({ limitUsd: 0.4, count: counting((body) => body), answer }, async ({ ask, facts }) => {
    expect([await ask(request(10_000)), await ask(request(20_000))]).toEqual([200, 402])
    expect(facts.stop.whyUncounted).toMatch(/for at least 30,000 tokens/)
  })
})

test('what may be free, or nearly so, does not raise the lower bound', () => {
  const data = prose(100_000)
  const content = [
    { type: 'thinking', thinking: data, signature: data },
    { type: 'document', source: { type: 'base64', data } },
    { type: 'text', text: ' '.repeat(50_000) + '='.repeat(50_000) },
  ]
  const tools = [{ name: 'later', description: data, defer_loading: true }]
  expect(fewestTokensOf(asking({ messages: [{ role: 'user', content }], tools }))).toBe(0)
})
