import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { decodeLine } from '../../src/stream/decode.js'
import { LineSplitter } from '../../src/stream/lines.js'
import { jsonl, result } from '../support/parts.js'

test('any chunking of the bytes gives the same events', () => {
  const property = fc.property(
    fc.array(fc.string({ unit: 'binary' })),
    fc.array(fc.nat(2000)),
    (texts, cuts) => {
      const bytes = Buffer.from(jsonl(...texts.map((text) => result({ result: text }))))
      const edges = [0, ...cuts.toSorted((a, b) => a - b), Infinity]
      const splitter = new LineSplitter()
      const lines = edges.slice(1).flatMap((end, index) => splitter.push(bytes.subarray(edges[index], end)))
      expect(lines.map((line) => decodeLine(line.toString()).result.text)).toEqual(texts)
    },
  )
  fc.assert(property, { seed: 1 })
})
