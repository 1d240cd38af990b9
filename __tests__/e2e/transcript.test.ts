import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { until } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import { ALLOW, API_KEY, bash, hook, init, jsonl, result, ROOT, say } from '../support/parts.js'
import { call, failure, reply, speak, steps, user } from '../support/story.js'
import { stuckRun } from '../support/stuck-run.js'

const command = (job, ...args) =>
  job.start(process.execPath, [path.join(ROOT, 'dist/cli/index.js'), ...args]).done
const replay = (files, inputs) =>
  runStep({ files, inputs: { mode: 'replay', stream_file: '*.jsonl', ...inputs } })

test.concurrent('a run that hit its turn limit says what it was stuck on, on every surface', () =>
  inJob(async (job) => {
    const spec = stuckRun(job)
    const { report, summary, artifact, outputs } = await job.step(spec)
    expect(report).toMatchObject({
      prompt: spec.inputs.prompt,
      files_changed: ['src/total.mjs'],
      last_failed_call: { tool: 'Bash', subject: 'node check.mjs', is_denied: false },
    })
    expect(new Date(report.started_at).toISOString()).toBe(report.started_at)
    expect(summary).toMatch(
      /Fix:.*Last failing call:\*\* `Bash` `node check.mjs`.*53\.973.*1 file changed:\*\* `src\/total.mjs`/s,
    )
    expect(fs.readFileSync(outputs.transcript_file, 'utf8')).toBe(artifact['transcript.html'])

    const shown = await command(job, 'show', outputs.stream_file)
    const story =
      /turn limit.*bought twice.*\+ +const sum.*API retry.*Find the callers.*grep.*denied.*53\.973/s
    expect(shown).toMatchObject({ exit: 0, stdout: expect.stringMatching(story) })
    expect(shown.stdout).toContain('of $2.00')
    expect(artifact['transcript.html']).toMatch(story)
    expect([report.num_turns, report.turns_taken]).toEqual([6, 5])
    expect([summary, shown.stdout, artifact['transcript.html']].join()).not.toContain('6 turns')
  }),
)

test.concurrent('a green summary does not dwell on a call that failed', async () => {
  const step = await replay({
    'a.jsonl': jsonl(init(), ...steps(1, (id) => failure(id, 'no match')), result()),
  })
  expect([step.exit, step.report.files_changed]).toEqual([0, []])
  expect(step.summary).not.toMatch(/no match|changed/)
})

test.concurrent('the failing call of a red replay comes from a stream that failed', async () => {
  const leg = (text, ending) => jsonl(init(), ...steps(1, (id) => failure(id, text)), result(ending))
  const step = await replay({
    'a.jsonl': leg('stuck', { subtype: 'error_max_turns' }),
    'b.jsonl': leg('harmless'),
  })
  expect(step.report.last_failed_call.output).toBe('stuck')
  expect(step.artifact['transcript.html']).toMatch(/in a\.jsonl.*stuck.*in b\.jsonl.*harmless/s)
})

test.concurrent('a secret reaches neither the page nor the report, even at a cut', async () => {
  const inputs = { prompt: `Use ${API_KEY}.`, keep_prompt: true, claude_args: ALLOW }
  const api = [bash('yes "the key in use is $ANTHROPIC_API_KEY" | head -100; exit 1'), say('done')]
  const { artifact, report } = await runStep({ inputs, api })
  expect(report.prompt).toBe('Use ***.')
  expect(report.last_failed_call.output).toMatch(/is \*\*\*.*characters cut/s)
  expect(JSON.stringify(artifact)).not.toMatch(/sk-ant|d2e1f0/)
})

test.concurrent('a prompt that a hook refuses is not quoted', async () => {
  const settings = hook('UserPromptSubmit', 'echo not today >&2; exit 2')
  const { artifact, summary } = await runStep({ inputs: { prompt: 'Log in with typed-7741.', settings } })
  for (const text of [artifact['transcript.html'], artifact['report.json'], summary]) {
    expect(text).toContain('not today')
    expect(text).not.toContain('typed-7741')
  }
})

test.concurrent.each([
  ['SIGINT', 'cancel'],
  ['SIGKILL', 'kill'],
])('a step that got %s has a page', (signal, word) =>
  inJob(async (job) => {
    const hasStarted = () => fs.existsSync(path.join(job.workspace, 'started'))
    const step = await job.step({
      inputs: { claude_args: ALLOW, keep_prompt: true },
      api: [bash('sleep 2; touch started; sleep 300'), say('done')],
      during: (child) => until(hasStarted).then(() => child.kill(signal)),
    })
    expect(step.artifact['transcript.html']).toMatch(
      new RegExp(`<h1>[^<]*${word}.*Review the change\\..*sleep 300`, 'is'),
    )
  }),
)

test.concurrent('a weak secret cannot turn a red page green', async () => {
  const step = await replay({ 'a.jsonl': jsonl(init()) }, { redact: 'failure' })
  expect(step.artifact['transcript.html']).toContain('<title>Failed')
})

test.concurrent('a failed set-up has a page', async () => {
  const { artifact } = await runStep({ inputs: { max_cost_usd: 'lots' } })
  expect(artifact['transcript.html']).toMatch(/<h1>.*max_cost_usd.*no prompt was sent/s)
})

describe('the command', () => {
  const lines = Array.from({ length: 50 }, (_, n) => `line-${n}`).join('\n')
  const write = [call('w', 'Write', { file_path: 'a.ts', content: 'x' }), reply('w', 'ok')]
  const recording = jsonl(
    init(),
    user('ASKED'),
    ...steps(1, (id) => reply(id, lines)),
    ...write,
    speak('pin-4711-x'),
    result(),
  )
  const run = (...args) =>
    inJob(async (job) => {
      job.write({ 'run.jsonl': recording })
      return { ...(await command(job, ...args)), files: fs.readdirSync(job.workspace, { recursive: true }) }
    })

  test.concurrent('show folds results, redacts, and leaves no file', async () => {
    const { stdout, files } = await run('show', 'run.jsonl', '--redact', 'pin-4711-x')
    expect(stdout).toMatch(/line-1\n.*47 more lines.*\n.*line-49/)
    expect(stdout).not.toMatch(/ASKED|pin-4711/)
    expect(files).toEqual(['run.jsonl'])
  })

  test.concurrent('show unfolds on request', async () => {
    expect((await run('show', 'run.jsonl', '--full', '--keep-prompt')).stdout).toMatch(/ASKED.*line-25/s)
  })

  test.concurrent('show names a file that is missing', async () => {
    expect(await run('show', 'gone.jsonl')).toMatchObject({
      exit: 2,
      stdout: expect.stringContaining('gone.jsonl'),
    })
  })

  test.concurrent(
    'replay keeps the page in --output-dir, and reports changed files without one',
    async () => {
      expect((await run('replay', 'run.jsonl', '--output-dir', 'out')).files).toContain('out/transcript.html')
      expect(JSON.parse((await run('replay', 'run.jsonl', '--json')).stdout).files_changed).toEqual(['a.ts'])
    },
  )
})
