import { expect, test } from '@jest/globals'
import { readConfig } from '../../src/config/config.js'
import { Redactor } from '../../src/primitives/redact/redactor.js'
import { RunBuilder } from '../../src/transcript/stream/run-builder.js'
import { decodeEvent } from '../../src/transcript/stream/decode.js'
import { newRun } from '../../src/transcript/stream/run.js'
import { folderWith, replay, replayFiles, runJob, trouble } from '../support/in-process.js'
import { assistant, init, jsonl, result, retry, system } from '../support/parts.js'
import { describeRule, recorded } from '../support/samples.js'

const run = (events, inputs) => recorded([init(), ...events], inputs)
const ending = (fields) => run([assistant(), result(fields)])
const finished = ending({ terminal_reason: 'completed' })
const text = (content) => () => replayFiles({ 'run.jsonl': content })
const started = system('task_started', { task_id: 't', task_type: 'local_agent', description: 'Lint' })
const agentEnds = (status) =>
  run([started, system('task_notification', { task_id: 't', status, summary: 'boom' }), result()])

/** A run of our own CLI, with how it was stopped and how it exited. */
const supervised = (events, fields) => async () => {
  const runBuilder = new RunBuilder(newRun())
  for (const event of [init(), ...events]) runBuilder.add(decodeEvent(event))
  return runJob({
    config: await readConfig({ mode: 'replay', stream_file: 'unused' }, {}, folderWith()),
    redactor: new Redactor([]),
    source: async ({ facts }) => void facts.runs.push({ ...runBuilder.run, ...fields }),
  })
}
const exiting = (code, events = []) => supervised([...events, result()], { exit: { code, stderr: 'bye' } })

const stopped = (stop, name, says) => ({
  invalid: { [name]: [supervised([assistant()], { stop }), says] },
  valid: {
    'a CLI that gave its result, and was stopped only because it did not exit': supervised([result()], {
      stop: 'lingering',
    }),
  },
})

describeRule(
  'completion/cancelled',
  stopped('cancelled', 'a job that is cancelled before the result', /was cancelled/),
)
describeRule(
  'completion/deadline',
  stopped('deadline', 'a run that reaches `timeout_minutes`', /`timeout_minutes` is 30/),
)
describeRule(
  'completion/idle',
  stopped('idle', 'a watched file that stops growing before the result', /stopped growing/),
)
describeRule(
  'completion/killed',
  stopped('killed', 'a step that the system kills before the result', /killed[^]*memory/),
)

describeRule('completion/bad-exit', {
  invalid: {
    'an error after a success': [exiting(1), /code 1: bye/],
    'an exit under a working subagent': [exiting(0, [started]), /while a subagent/],
  },
  valid: { 'a clean exit': exiting(0) },
})

describeRule('completion/cut-off', {
  invalid: { 'half a result': [text(jsonl(init(), assistant(), result()).slice(0, -20)), /cut off/] },
  valid: { 'no last newline': text(jsonl(init(), result()).trim()) },
})

describeRule('completion/error', {
  invalid: {
    'an ending yet to be invented': [ending({ subtype: 'error_new' }), /error_new/],
    'a prompt that is too long': [
      ending({ is_error: true, api_error_status: 400, terminal_reason: 'prompt_too_long' }),
      /prompt_too_long[^]*Shorten/,
    ],
    'a full context that is called a success': [
      ending({ terminal_reason: 'blocking_limit' }),
      /context window is full/,
    ],
    'a deferred call': [ending({ terminal_reason: 'tool_deferred' }), /hook deferred/],
  },
  valid: { 'a finished run': finished },
})

describeRule('completion/unknown-ending', {
  invalid: { 'a new reason': [ending({ terminal_reason: 'stopped_by_policy' }), /stopped_by_policy/] },
  valid: {
    'a finished run': finished,
    'a CLI that gives no reason': ending(),
    'a null': ending({ terminal_reason: null }),
  },
})

describeRule('completion/hook-stopped', {
  invalid: { 'a hook’s stop': [ending({ terminal_reason: 'hook_stopped' }), /hook ended the run/] },
  valid: { 'a finished run': finished },
})

describeRule('completion/interrupted', {
  invalid: { 'an interrupt': [ending({ terminal_reason: 'aborted_tools' }), /interrupted/] },
  valid: { 'a finished run': finished },
})

describeRule('completion/no-model-turn', {
  invalid: { 'success with no turn': [run([result({ num_turns: 0 })]), /never reached a model/] },
  valid: { 'an answer that was not counted': ending({ num_turns: 0 }) },
})

describeRule('completion/no-prompt', {
  invalid: { 'only `init`': [run([]), /no model was asked/] },
  valid: { 'only a result': recorded([result()]) },
})

describeRule('completion/no-result', {
  invalid: {
    'an answer and no result': [run([assistant()]), /without a result/],
    'a last turn with no result': [run([result(), init()]), /without a result/],
  },
  valid: { 'two whole turns': run([result(), init(), result()]) },
})

describeRule('completion/stopped-at-limit', {
  invalid: { 'a softened limit': [run([retry()], { max_retries: 0, warn_only: 'api' }), /did not finish/] },
  valid: { 'a run that finished past it': run([retry(), result()], { max_retries: 0, warn_only: 'api' }) },
})

describeRule('completion/stray-text', {
  invalid: { 'a wrapper’s line': [text(`Welcome\n${jsonl(init(), result())}`), /not JSON: Welcome/] },
  valid: { 'blank lines': text(`\r\n${jsonl(init(), result())}\n`) },
})

describeRule('completion/subagent-failed', {
  invalid: { 'a failed subagent': [agentEnds('failed'), /`Lint` failed: boom/] },
  valid: { 'a finished subagent': agentEnds('completed') },
})

describeRule('completion/subagent-unfinished', {
  invalid: { 'a subagent left working': [run([started, result()]), /still working/] },
  valid: { 'a finished subagent': agentEnds('completed') },
})

describeRule('completion/turn-limit', {
  invalid: {
    'a limit that is not flagged': [ending({ subtype: 'error_max_turns' }), /turn limit[^]*`max_turns`/],
  },
  valid: { 'a finished run': finished },
})

test('one session’s result does not cover for another’s', async () => {
  expect(trouble(await replay([init({ session_id: 'two' }), init(), assistant(), result()]))).toBe(
    'completion:fail',
  )
})
