import { expect, test } from '@jest/globals'
import { messages, replay, trouble } from '../support/in-process.js'
import { assistant, init, result, system } from '../support/parts.js'

const started = system('task_started', { task_id: 't', task_type: 'local_agent', description: 'Lint' })

test.each([
  ['no result', [], 'fail', /without a result/],
  ['a last turn with no result', [result(), init()], 'fail', /without a result/],
  ['a turn limit that is not flagged', [result({ subtype: 'error_max_turns' })], 'fail', /turn limit/],
  ['an ending yet to be invented', [result({ subtype: 'error_new' })], 'fail', /error_new/],
  [
    'a prompt that is too long',
    [result({ is_error: true, api_error_status: 400, terminal_reason: 'prompt_too_long' })],
    'fail',
    /prompt_too_long/,
  ],
  ['an interrupt', [result({ terminal_reason: 'aborted_tools' })], 'fail', /interrupted/],
  ['success with no turn', [result({ num_turns: 0 })], 'fail', /never reached a model/],
  [
    'a failed subagent',
    [started, system('task_notification', { task_id: 't', status: 'failed', summary: 'boom' }), result()],
    'warn',
    /`Lint` failed: boom/,
  ],
  ['a subagent left working', [started, result()], 'warn', /still working/],
])('%s', async (_, events, status, message) => {
  const report = await replay([init(), ...events])
  expect(trouble(report)).toBe(`completion:${status}`)
  expect(messages(report, 'completion')).toEqual([expect.stringMatching(message)])
})

test('one session’s result does not cover for another’s', async () => {
  expect(trouble(await replay([init({ session_id: 'two' }), init(), assistant(), result()]))).toBe(
    'completion:fail',
  )
})
