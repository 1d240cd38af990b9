import { expect, test } from '@jest/globals'
import { SizeBounds } from '../../../../src/inspect/api/meter/input-size.js'
import { costBoundsOf } from '../../../../src/inspect/api/meter/request.js'
import { asking, RATES, TARIFF } from './support.js'

const text = (words, fields?) => ({ role: 'user', content: [{ type: 'text', text: words, ...fields }] })
const cached = (ttl?) => ({ cache_control: { type: 'ephemeral', ttl } })

test.each([
  [{}, 0.04],
  [cached(), 0.05],
  [cached('1h'), 0.08],
])('input with %j is reserved at the highest rate that it can have', (fields, inputUsd) => {
  expect(costBoundsOf(asking({ messages: [text('a', fields)] }), 10_000, TARIFF, false).inputUsd).toBeCloseTo(
    inputUsd,
    9,
  )
})

test('a long prompt is reserved at its own tier', () => {
  const tiers = [...TARIFF.tiers, { fromPromptTokens: 100_001, rates: { ...RATES, output: 100e-6 } }]
  const rateAt = (tokens) => costBoundsOf(asking(), tokens, { ...TARIFF, tiers }, false).tokenUsd
  expect([rateAt(100_000), rateAt(100_001)]).toEqual([20e-6, 100e-6])
})

test('without a count, a token is at least a byte', () => {
  expect(new SizeBounds().boundOf(asking({ messages: [text('語'.repeat(10_000))] }))).toBeGreaterThan(30_000)
})

test('a conversation that goes on is bounded by what it measured, and the new bytes', () => {
  const bounds = new SizeBounds()
  const start = 'word '.repeat(20_000)
  bounds.learn(asking({ messages: [text(start, cached())] }), 20_000)
  const more = [{ role: 'user', content: start }, text('x'.repeat(5000), cached())]
  expect(bounds.boundOf(asking({ messages: more }))).toBeGreaterThan(25_000)
  expect(bounds.boundOf(asking({ messages: more }))).toBeLessThan(27_000)
  expect(bounds.boundOf(asking({ messages: more, system: 'Other rules.' }))).toBeGreaterThan(105_000)
})

test('an answer that reports no input measures nothing', () => {
  const [bounds, request] = [new SizeBounds(), asking({ messages: [text('x'.repeat(50_000))] })]
  bounds.learn(request, 0)
  expect(bounds.boundOf(request)).toBeGreaterThan(50_000)
})

test.each([10, 2_000_000])('an image of %d bytes is bounded as any image is', (length) => {
  const image = { type: 'image', source: { type: 'base64', data: 'A'.repeat(length) } }
  const content = [{ type: 'tool_result', content: [image] }]
  const bound = new SizeBounds().boundOf(asking({ messages: [{ role: 'user', content }] }))
  expect(Math.floor(bound / 1000)).toBe(9)
})
