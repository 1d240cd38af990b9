import { expect, test } from '@jest/globals'
import { messages, replay, trouble } from '../support/in-process.js'
import { assistant, init, result, retry, system } from '../support/parts.js'
import { describeRule, recorded } from '../support/samples.js'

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

const run = (events, inputs) => recorded([init(), ...events], inputs)
const failure = (text, fields) =>
  result({ is_error: true, terminal_reason: 'api_error', result: text, ...fields })
const failed = (text, fields) => run([failure(text, fields)])
const status = (code, text = `API Error: ${code}`) => failed(text, { api_error_status: code })
const answering = (text, fields) =>
  run([assistant(), result({ result: text, stop_reason: 'end_turn', ...fields })])
const fallback = (fields) =>
  system('model_fallback', { original_model: 'opus', fallback_model: 'sonnet', ...fields })

describeRule('api/refusal', {
  invalid: {
    'a refusal': [failed('API Error: declined', { stop_reason: 'refusal' }), /Reword the prompt/],
    'a refusal known by its wording': [failed('API Error: it appears to violate our Usage Policy'), /Reword/],
    'a refusal that is called a success': [answering('No.', { stop_reason: 'refusal' }), /refused to answer/],
  },
  valid: { 'an answer about refusals': answering('It would violate our Usage Policy.') },
})

describeRule('api/answer-cut', {
  invalid: {
    'the output limit': [failed('API Error', { api_error: 'max_output_tokens' }), /shorter answer/],
    'an older CLI’s wording': [
      failed('API Error: exceeded the 64000 output token maximum.'),
      /shorter answer/,
    ],
    'a cut answer that is called a success': [
      answering('Half', { stop_reason: 'max_tokens' }),
      /token limit/,
    ],
    'the context window': [
      failed('API Error: The model has reached its context window limit.', {
        api_error: 'max_output_tokens',
      }),
      /less is read/,
    ],
  },
  valid: {
    'a cut after whole structured output': answering('', {
      stop_reason: 'max_tokens',
      structured_output: {},
    }),
  },
})

describeRule('api/plan-limit', {
  invalid: {
    'the CLI’s mark': [
      failed('No more', { api_error: 'usage_limit_reached', api_error_status: 429 }),
      /subscription/,
    ],
    'an older CLI’s wording': [
      status(429, "You've hit your session limit · resets 10:33am (UTC)"),
      /10:33am/,
    ],
    'the oldest wording': [failed('Claude AI usage limit reached|1798281196'), /until the limit resets/],
  },
  valid: { 'an answer about limits': answering("You've hit your session limit") },
})

describeRule('api/billing', {
  invalid: {
    'a 402': [status(402, 'API Error: 402 Payment required'), /payment method/],
    'an empty balance': [status(400, 'Credit balance is too low'), /Add credit/],
  },
  valid: { 'an answer about credit': answering('Credit balance is too low') },
})

describeRule('api/model-access', {
  invalid: {
    'a 404': [status(404), /not found[^]*misspelt/],
    'a 403 for every fallback': [
      run([fallback(), failure('API Error: 403 no access', { api_error_status: 403 })]),
      /permission to use this model/,
    ],
  },
  valid: { 'a fallback that answered': run([fallback(), result()]) },
})

describeRule('api/credentials', {
  invalid: {
    'a 401': [status(401), /mistyped, revoked or expired/],
    'a revoked token': [status(403, 'OAuth token revoked'), /rejected the credentials/],
    'two 401s and no answer': [run([rejected, rejected]), /status 401/],
  },
  valid: { 'a 401 that passed': run([rejected, assistant(), result()]) },
})

describeRule('api/rate-limit', {
  invalid: { 'a 429': [status(429), /fewer jobs/] },
  valid: { 'a 429 that passed': run([retry({ error_status: 429 }), result()]) },
})

describeRule('api/error', {
  invalid: {
    'an outage': [status(529), /status\.claude\.com/],
    'a bad request': [status(400), /Check the model/],
  },
  valid: { 'an answer about errors': answering('API Error: 529') },
})

describeRule('api/fallback', {
  invalid: {
    'a model that is closed': [
      run([fallback({ trigger: 'last_resort', content: '(403)' }), result()]),
      /403[^]*have access/,
    ],
    'an overloaded model': [run([fallback({ trigger: 'overloaded' }), result()]), /Nothing, unless/],
    'a refusal': [run([fallback({ subtype: 'model_refusal_fallback' }), result()]), /Reword/],
  },
  valid: { 'the chosen model': answering('fine') },
})

describeRule('api/retries', {
  invalid: { 'a retry': [run([retry(), result()]), /1 API retry \(overloaded, 529\)/] },
  valid: { 'no retry': answering('fine') },
})

describeRule('api/too-many-retries', {
  invalid: { 'one too many': [run([retry(), result()], { max_retries: 0 }), /`max_retries` is 0/] },
  valid: { 'as many as allowed': run([retry(), result()], { max_retries: 1 }) },
})
