import { expect, test } from '@jest/globals'
import { messages, replay, trouble } from '../support/in-process.js'
import { assistant, init, result, retry } from '../support/parts.js'

const rejected = retry({ error_status: 401, error: 'authentication_failed' })
const synthetic = (text) =>
  assistant([], { message: { model: '<synthetic>', content: [{ type: 'text', text }] } })

test.each([
  [
    'a success that is an API error',
    [result({ is_error: true, terminal_reason: 'api_error' })],
    {},
    'api:fail',
  ],
  ['an error known by its status', [result({ is_error: true, api_error_status: 500 })], {}, 'api:fail'],
  [
    'an error known by its wording',
    [synthetic('API Error: 529'), result({ result: 'API Error: 529' })],
    {},
    'api:fail',
  ],
  [
    'an answer that talks of an API error',
    [assistant(), result({ result: 'API Error: handling is fine' })],
    {},
    '',
  ],
  [
    'a failed turn before a good one',
    [result({ is_error: true, terminal_reason: 'api_error' }), init(), result()],
    {},
    'api:fail',
  ],
  ['two 401s and no answer', [rejected, rejected], { max_cost_usd: 1 }, 'api:fail'],
  ['two 401s that passed', [rejected, rejected, assistant(), result()], {}, 'api:warn'],
  ['as many retries as allowed', [retry(), result()], { max_retries: 1 }, 'api:warn'],
  ['one retry more', [retry(), result()], { max_retries: 0 }, 'api:fail'],
])('%s', async (_, events, inputs, expected) => {
  expect(trouble(await replay([init(), ...events], inputs))).toBe(expected)
})

test('retries are grouped by cause, with their wait', async () => {
  const dropped = retry({ error: 'unknown', error_status: null, retry_delay_ms: 551.79 })
  expect(
    messages(
      await replay([init(), retry(), dropped, retry({ attempt: 2, retry_delay_ms: 5500 }), result()]),
      'api',
    ),
  ).toEqual([
    '2 API retries (overloaded, 529): 6 s waiting, up to attempt 2 of 10',
    '1 API retry (connection error): 0.6 s waiting, up to attempt 1 of 10',
  ])
})

test('a subagent’s retry counts once, however often its progress repeats it', async () => {
  const progress = {
    type: 'tool_progress',
    parent_tool_use_id: 'a',
    subagent_retry: { attempt: 1, error_status: 500, error_category: 'server_error' },
  }
  const report = await replay([
    init(),
    progress,
    progress,
    assistant([], { parent_tool_use_id: 'a' }),
    progress,
    result(),
  ])
  expect(report.retries).toBe(2)
})
