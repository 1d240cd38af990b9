import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { parseReceipt, receiptNames, receiptVersion } from '../../../src/checks/report/receipt.js'

const content = {
  id: 'step-1',
  costUsd: 0.42,
  isPartial: false,
  hasFailed: false,
  attempt: 1,
  pullRequest: 7,
  workflow: 'Review: nightly / été',
  label: 'security',
}
const readBack = (changes) => parseReceipt(receiptNames({ ...content, ...changes })[0])
const stored = readFileSync('__tests__/checks/report/version-1/receipt-names.txt', 'utf8')
  .trim()
  .split(/\r?\n/)

test('an estimate is marked where earlier releases read text', () => {
  const content = {
    id: 'a',
    costUsd: 0.11,
    isPartial: false,
    hasFailed: false,
    attempt: 1,
    workflow: 'CI',
    label: '%est',
  }
  const [[plain], [marked]] = [receiptNames(content), receiptNames({ ...content, hasEstimate: true })]
  expect(marked).toMatch(/^headless-gate-receipt-v1~0\.11~passed~pr~try1~CI~%25est%est~[\da-f]{12}$/)
  expect([plain, marked].map(parseReceipt)).toMatchObject([
    { label: '%est', hasEstimate: undefined },
    { label: '%est', hasEstimate: true, costUsd: 0.11 },
  ])
})

test.each([true, false])('the session follows the label (replay: %s)', (isReplay) => {
  const session = { id: 's1', costBeforeUsd: 1.25, isReplay }
  expect(readBack({ session, hasEstimate: true })).toMatchObject({
    label: 'security',
    hasEstimate: true,
    session: { ...session, id: 'e8bc163c82ee' },
  })
})

test('names of version 1 are still read', () => {
  expect(stored.map(receiptVersion)).toEqual([1, 1])
  expect(stored.map(parseReceipt)).toEqual([
    { ...content, id: '9f2c41d07be3' },
    {
      id: '5d1e0a77c9b4',
      costUsd: 0,
      isPartial: true,
      hasFailed: true,
      attempt: 2,
      workflow: 'Triage',
      label: 'claude',
    },
  ])
})

test('names are still written as version 1', () => {
  expect(receiptNames(content)[0].slice(0, -12)).toBe(stored[0].slice(0, -12))
})

test.each([0, 1e-7, 0.000015, 10, 100.5, 123456.789])('a cost of %d is kept', (costUsd) => {
  expect(readBack({ costUsd })).toMatchObject({ costUsd, isPartial: false })
})

test('every name of one execution has its id, and an equal step has another', () => {
  const ids = receiptNames(content).map((name) => parseReceipt(name).id)
  expect(new Set(ids).size).toBe(1)
  expect(readBack({ id: 'step-2' }).id).not.toBe(ids[0])
})

test('any workflow and label give a name that GitHub takes', () => {
  const text = fc.oneof(
    fc.string({ maxLength: 400, size: 'max' }),
    fc.string({ unit: 'binary', maxLength: 400, size: 'max' }),
  )
  const largest = {
    ...content,
    costUsd: 999_999_999.1234567,
    isPartial: true,
    pullRequest: 2 ** 32,
    attempt: 999_999,
    hasEstimate: true,
    session: { id: 's', costBeforeUsd: 999_999_999.1234567, isReplay: true },
  }
  fc.assert(
    fc.property(text, text, (workflow, label) => {
      for (const name of receiptNames({ ...largest, workflow, label })) {
        expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255)
        expect(name).not.toMatch(/[":<>|*?\\/\r\n]/)
        expect(parseReceipt(name)).toMatchObject({ costUsd: largest.costUsd, attempt: largest.attempt })
      }
    }),
  )
})

test.each(['a~b', '100%', '%2F', 'a+b', 'line\nbreak', '代码审查 🚀', ''])(
  'the text %j comes back whole',
  (text) => {
    expect(readBack({ workflow: text, label: text })).toMatchObject({ workflow: text, label: text })
  },
)

test('long names that start alike stay apart', () => {
  const [first, second] = ['a', 'b'].map((end) => readBack({ workflow: 'x'.repeat(300) + end }).workflow)
  expect(first).toMatch(/^x{70,}…/)
  expect(first).not.toBe(second)
})

test.each(['coverage', 'headless-gate-receipt-0123456789ab', 'headless-gate-receipt-v1-0123456789ab'])(
  '%s is no receipt',
  (name) => {
    expect(receiptVersion(name)).toBeUndefined()
  },
)

test.each(['-5', 'NaN', '1e999', ''])('a name with the cost %j stands for an unknown cost', (cost) => {
  expect(parseReceipt(stored[0].replace('0.42', cost))).toMatchObject({ costUsd: 0, isPartial: true })
})
