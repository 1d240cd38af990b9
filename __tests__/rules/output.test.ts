import { expect, test } from '@jest/globals'
import { messages, replay, trouble } from '../support/in-process.js'
import { assistant, init, result, REVIEW } from '../support/parts.js'

const gave = (structured_output) => result({ structured_output })
const pass_schema = { properties: { verdict: { const: 'pass' } } }

test.each([
  ['valid output', [gave({ verdict: 'pass' })], { pass_schema }, ''],
  ['output from an earlier turn', [gave({ verdict: 'pass' }), result()], {}, ''],
  [
    'a later turn that changes its mind',
    [gave({ verdict: 'pass' }), gave({ verdict: 'fail' })],
    { pass_schema },
    'output:fail',
  ],
  ['no output', [result()], {}, 'output:fail'],
  [
    'a CLI that gave up',
    [result({ subtype: 'error_max_structured_output_retries', is_error: true })],
    {},
    'output:fail',
  ],
  ['no output after a turn limit', [result({ subtype: 'error_max_turns' })], {}, 'completion:fail'],
  [
    'the same with completion softened',
    [result({ subtype: 'error_max_turns' })],
    { warn_only: 'completion' },
    'completion:warn output:fail',
  ],
])('%s', async (_, events, inputs, expected) => {
  expect(trouble(await replay([init(), ...events], { json_schema: REVIEW, ...inputs }))).toBe(expected)
})

test('each error gives the path, what was expected and what came', async () => {
  expect(messages(await replay([gave({ owner: 'nobody' })], { json_schema: REVIEW }), 'output')).toEqual([
    'The output does not match `json_schema`: `/verdict` is required, but is missing\n`/owner` must match format "email", but is `"nobody"`',
  ])
})

test('output nested past the limit is refused', async () => {
  const deep = JSON.parse(`${'['.repeat(300)}${']'.repeat(300)}`)
  expect(messages(await replay([gave(deep)]), 'setup')).toEqual([expect.stringContaining('200 levels')])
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
