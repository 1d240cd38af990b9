// A rule's test is its samples: mistakes that it finds, and their nearest neighbours that work.
import { describe, expect, test } from '@jest/globals'
import { judge } from '../../src/checks/judge/judge.js'
import { buildReport } from '../../src/checks/report/build.js'
import { Redactor } from '../../src/primitives/redact/redactor.js'
import { RULES } from '../../src/checks/rules/list.js'
import { checkedRules, noteCheckedRules } from './checked-rules.js'
import { noteSamples, stopIfCollecting } from './collector.js'
import { asSaved } from './fix.js'
import { configFor, replay } from './in-process.js'
import { fixed, runInProcess } from './in-process-step.js'
import { findingsOf, runStep } from './job.js'

export { EXECUTABLE } from './fix.js'

/** A sample that replays these events in this process. */
export const recorded = (events, inputs = {}) =>
  Object.assign(() => replay(events, inputs), { isQuick: true })

const stepsBySpec = new WeakMap()

/** A sample that starts the real CLI. It runs once, however many rules share it. */
export const live = (spec) => async () => {
  stopIfCollecting(spec)
  const run = spec.nodeFlags || spec.during ? runStep : runInProcess
  if (!stepsBySpec.has(spec)) stepsBySpec.set(spec, run(spec))
  return (await stepsBySpec.get(spec)).report
}

/** A sample of facts that no known set-up brings about. */
export const fromFacts = (given) => async () => {
  stopIfCollecting()
  const { policy, verdictOptions, workspace } = await configFor({ mode: 'check' })
  const facts = { policy, errors: [], runs: [], lacks: {}, ...given }
  const verdict = judge(facts, verdictOptions)
  const report = buildReport(facts, verdict, {
    mode: 'check',
    workspace,
    redactor: new Redactor([]),
    notes: [],
  })
  return noteCheckedRules(report, `Rules checked: ${verdict.checked.join(' ')}`)
}

/** A sample is a function that gives a report, or the spec of a step. */
export const reportOf = (sample) => (typeof sample === 'function' ? sample : live(sample))()

/** Of a rule's samples of one kind, `npm test` runs the recorded ones and the first other. `test:slow` runs the rest. */
function dueNow(samples, { isFirstQuick = true } = {}) {
  const all = Object.entries(samples)
  const [first, ...others] = all.filter(([, given]) => ![given].flat()[0].isQuick)
  const leftOut = isFirstQuick ? { quick: others, slow: [first] } : { quick: all }
  return all.filter((entry) => !leftOut[globalThis.testGroup]?.includes(entry))
}

/**
 * An invalid sample is `[sample, text, place?]`. It gives this rule's finding once, with that text in its message or
 * fix, and nothing else fails. A valid sample runs this rule, gives no finding of it, and passes.
 *
 * That a rule ran proves nothing if it needs no fact, and cannot be asked if its fact is the fault itself. There a valid
 * sample is `[sample, shown]`: the report must match `shown`, to prove that the step got as far as what the rule judges.
 *
 * A repaired sample is `[spec, files]`, with the files that `check --fix` changes: their new content, `EXECUTABLE`,
 * or `null` for one that is gone. The real CLI then loads them with no finding of this rule and no failure. With no
 * files, the finding stays and nothing is touched.
 */
export function describeRule(id, { valid, invalid, repaired = {} }) {
  noteSamples(id, { valid, invalid, repaired })
  const { needs, hasRepair } = RULES.find((rule) => rule.id === id)
  describe(id, () => {
    // A plugin's repair starts the CLI some nine times.
    for (const [name, [spec, files]] of dueNow(repaired, { isFirstQuick: !id.startsWith('plugins/') })) {
      const isRepair = Object.keys(files).length > 0
      test.concurrent(`${isRepair ? 'repairs' : 'leaves alone'} ${name}`, async () => {
        const { report, changed } = await fixed(spec)
        expect(changed).toEqual(asSaved(files))
        const rules = findingsOf(report)
          .filter(({ rule, level }) => rule === id || (isRepair && level === 'fail'))
          .map(({ rule }) => rule)
        expect([...new Set(rules)]).toEqual(isRepair ? [] : [id])
        if (!isRepair) return
        expect(report.repairs.changes.map(({ rule }) => rule)).toContain(id)
        expect(hasRepair).toBe(true)
      })
    }
    for (const [name, [sample, text, place]] of dueNow(invalid))
      test.concurrent(`finds ${name}`, async () => {
        const shown = findingsOf(await reportOf(sample))
          .filter(({ rule, level }) => rule === id || level === 'fail')
          .map(({ rule, message, fix, file, line }) => ({
            rule,
            text: `${message}\n${fix}`,
            place: file && [file, line].filter(Boolean).join(':'),
          }))
        expect(shown).toEqual([{ rule: id, text: expect.stringMatching(text), place }])
      })
    // Jest takes no file without a test, so the slow tests run all of these.
    test.concurrent.each(globalThis.testGroup === 'quick' ? dueNow(valid) : Object.entries(valid))(
      'passes %s',
      async (_, given) => {
        const [sample, shown] = [given].flat()
        const report = await reportOf(sample)
        expect(findingsOf(report).filter(({ rule, level }) => rule === id || level === 'fail')).toEqual([])
        if (shown || needs.length === 0) expect(report).toMatchObject(shown)
        else if (!checkedRules(report).includes(id))
          throw new Error(`This sample lacks a fact, so ${id} never ran.`)
      },
    )
  })
}
