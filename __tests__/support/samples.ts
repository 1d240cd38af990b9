// A rule's test is its samples: slips that it finds, and their nearest neighbours that work.
import { describe, expect, test } from '@jest/globals'
import { replay } from './in-process.js'
import { runStep } from './job.js'

/** A sample that replays these events in this process. */
export const recorded =
  (events, inputs = {}) =>
  () =>
    replay(events, inputs)

/** A sample that runs the bundle with the real CLI. */
export const live = (spec) => async () => (await runStep(spec)).report

export const checked = (files, inputs = {}, env = {}) =>
  live({ files, env, inputs: { mode: 'check', ...inputs } })

const findingsOf = (report) => report.gates.flatMap(({ findings }) => findings)

/**
 * An invalid sample is `[sample, text, place?]`. It gives this rule's finding once, with that text in its message or
 * fix, and nothing else fails. A valid sample gives no finding of this rule, and passes.
 */
export function describeRule(id, { valid, invalid }) {
  describe(id, () => {
    test.concurrent.each(Object.entries(invalid))('finds %s', async (_, [sample, text, place]) => {
      const shown = findingsOf(await sample())
        .filter(({ rule, level }) => rule === id || level === 'fail')
        .map(({ rule, message, fix, file, line }) => ({
          rule,
          text: `${message}\n${fix}`,
          place: file && [file, line].filter(Boolean).join(':'),
        }))
      expect(shown).toEqual([{ rule: id, text: expect.stringMatching(text), place }])
    })
    test.concurrent.each(Object.entries(valid))('passes %s', async (_, sample) => {
      expect(findingsOf(await sample()).filter(({ rule, level }) => rule === id || level === 'fail')).toEqual(
        [],
      )
    })
  })
}
