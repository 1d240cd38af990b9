import { expect, test } from '@jest/globals'
import { messages, replay, trouble } from '../support/in-process.js'
import { assistant, init, result, REVIEW } from '../support/parts.js'
import { describeRule, recorded } from '../support/samples.js'

const gave = (structured_output) => result({ structured_output })
const pass_schema = { properties: { verdict: { const: 'pass' } } }

const judged = (events, inputs = {}) => recorded([init(), ...events], { json_schema: REVIEW, ...inputs })
const PASSING = judged([gave({ verdict: 'pass' })], { pass_schema })
const TURN_LIMIT = result({ subtype: 'error_max_turns' })

describeRule('output/never-valid', {
  invalid: {
    'a CLI that gave up': [
      judged([result({ subtype: 'error_max_structured_output_retries', is_error: true })]),
      /never gave valid/,
    ],
  },
  valid: { 'valid output': PASSING },
})

describeRule('output/missing', {
  invalid: {
    'no output': [judged([result()]), /is missing/],
    'none after a softened turn limit': [judged([TURN_LIMIT], { warn_only: 'completion' }), /is missing/],
  },
  valid: { 'output from an earlier turn': judged([gave({ verdict: 'pass' }), result()]) },
})

describeRule('output/cut-short', {
  invalid: {
    'a softened budget stop': [
      judged([result({ subtype: 'error_max_budget_usd' })], { warn_only: 'budget' }),
      /was stopped/,
    ],
  },
  valid: { 'a run that finished': PASSING },
})

describeRule('output/invalid', {
  invalid: { 'a value outside the enum': [judged([gave({ verdict: 'maybe' })]), /\/verdict/] },
  valid: { 'valid output': PASSING },
})

describeRule('output/not-a-pass', {
  invalid: {
    'a later turn that changes its mind': [
      judged([gave({ verdict: 'pass' }), gave({ verdict: 'fail' })], { pass_schema }),
      /pass_schema/,
    ],
  },
  valid: { 'a pass': PASSING },
})

test('a turn limit explains the missing output', async () => {
  expect(trouble(await judged([TURN_LIMIT])())).toBe('completion:fail')
})

test('each error gives the path, what was expected and what came', async () => {
  expect(messages(await replay([gave({ owner: 'nobody' })], { json_schema: REVIEW }), 'output')).toEqual([
    'The output does not match `json_schema`: `/verdict` is required, but is missing\n`/owner` must match format "email", but is `"nobody"`',
  ])
})

test('missing output quotes why the model’s last try was turned down', async () => {
  const rejection = {
    type: 'user',
    message: { content: [{ tool_use_id: 'a', is_error: true, content: '/verdict: not allowed' }] },
  }
  const events = [
    init(),
    assistant([{ type: 'tool_use', id: 'a', name: 'StructuredOutput' }]),
    rejection,
    result(),
  ]
  expect(messages(await replay(events, { json_schema: REVIEW }), 'output')).toEqual([
    'The structured output is missing: /verdict: not allowed',
  ])
})
