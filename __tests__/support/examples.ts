import { describe, expect, test } from '@jest/globals'
import { noteSamples } from './collector.js'
import { findingsOf } from './job.js'
import { reportOf } from './samples.js'

/**
 * The pair of samples that docs/rules.md shows for a rule. `make` turns a value into a sample, and `values` holds the
 * wrong value and then the right one, each under its caption.
 */
export function example(id, make, values) {
  const [invalid, valid] = Object.entries(values).map(([name, value]) => ({ [name]: make(value) }))
  noteSamples(id, { invalid, valid })
  const reported = async (samples) =>
    findingsOf(await reportOf(Object.values(samples)[0]))
      .filter(({ rule, level }) => rule === id || level === 'fail')
      .map(({ rule }) => rule)
  describe(`the example of ${id}`, () => {
    test.concurrent('is reported', async () => expect(await reported(invalid)).toEqual([id]))
    test.concurrent('passes once it is corrected', async () => expect(await reported(valid)).toEqual([]))
  })
}
