import { expect, test } from '@jest/globals'
import { replay, trouble } from '../support/in-process.js'
import { init, result } from '../support/parts.js'
import { describeRule, recorded } from '../support/samples.js'

const giving = (fields) => [init(), result(fields)]
const SLOW = { properties: { name: { pattern: '^(a+)+$' } } }
const LONG_NAME = giving({ structured_output: { name: `${'a'.repeat(60)}!` } })

describeRule('output/redacted', {
  valid: { 'an answer with no secret': recorded(giving({ result: 'Use mysql' }), { redact: 'postgres' }) },
  invalid: {
    'a word in the structured output': [
      recorded(giving({ structured_output: { engine: 'postgres' } }), { redact: 'postgres' }),
      /changed `structured_output`: .* the value of `redact`/,
    ],
    'a secret that nobody named': [
      recorded(giving({ result: 'Use db://app:hunter22@db' })),
      /changed `result`: .* a password in a URL/,
    ],
  },
})

describeRule('output/unchecked', {
  valid: {
    'a pattern that ends': recorded(giving({ structured_output: { name: 'aa' } }), { json_schema: SLOW }),
  },
  invalid: {
    'a pattern that does not': [recorded(LONG_NAME, { pass_schema: SLOW }), /`pass_schema`: .* timed out/],
    'a $ref loop': [
      recorded(LONG_NAME, { json_schema: { type: 'object', allOf: [{ $ref: '#' }] } }),
      /`json_schema`: .* endless recursion/,
    ],
  },
})

test('a slow pattern ends at the deadline, and is red even if that only warns', async () => {
  const inputs = { json_schema: SLOW, timeout_minutes: 0.03 }
  expect(trouble(await replay(LONG_NAME, inputs))).toBe('completion:fail')
  expect((await replay(LONG_NAME, { ...inputs, warn_only: 'completion' })).conclusion).toBe('failure')
}, 60_000)
