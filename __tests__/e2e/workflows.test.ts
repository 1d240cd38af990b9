// Workflows as people have them: older inputs, containers, and runners in trouble.
import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { expectNowhere, expectVerdict, until } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import { ALLOW, bash, say } from '../support/parts.js'

const headings = ({ summary }) => summary.match(/^### .*/gm)
const preloading = (script) => ({
  files: { 'preload.cjs': script },
  nodeFlags: ['--require', './preload.cjs'],
})
/** Two answers, and then a command that would go on. */
const SLOW = { inputs: { claude_args: ALLOW }, api: [bash('true'), bash('touch started; tail -f /dev/null')] }
const hasStarted = (job) => until(() => fs.existsSync(`${job.workspace}/started`))

test.concurrent(
  'the @beta inputs reach the CLI, and a secret in `claude_env` reaches nothing else',
  async () => {
    const step = await runStep({
      files: { 'commands/triage.md': 'Sort $ARGUMENTS by urgency.' },
      env: { STAGE: 'the job’s', STATE_BUCKET: 'terraform-eu', STATE_phase: 'plan' },
      inputs: {
        prompt: '/triage the bugs',
        experimental_slash_commands_dir: 'commands',
        allowed_tools: 'Read,\r\nBash(printenv:*)\r\n',
        disallowed_tools: 'Write',
        claude_args: '--disallowedTools Edit',
        anthropic_model: 'sonnet',
        system_prompt: '- You sort bugs.',
        append_system_prompt: "Mind the team's style.",
        claude_env: '# stage\nSTAGE: ci:eu\nDEPLOY_TOKEN: tok-51d0c8e7',
      },
      api: [bash('printenv STAGE STATE_BUCKET DEPLOY_TOKEN'), say('done')],
    })
    expectVerdict(step, '')
    expect(step.findings).toEqual([])
    const [{ body, raw }, second] = step.requests
    expect(body.model).toContain('sonnet')
    expect(JSON.stringify(body.system)).toMatch(/- You sort bugs\..*Mind the team's style\./)
    expect(body.tools.filter(({ name }) => name === 'Write' || name === 'Edit')).toEqual([])
    expect(raw).toContain('Sort the bugs by urgency.')
    expect(second.raw).toContain('ci:eu\\nterraform-eu\\ntok-51d0c8e7')
    expectNowhere(step, 'tok-51d0c8e7')
  },
)

test.concurrent.each([
  [{ sessions_dir: 'file/inside' }, /`sessions_dir` cannot be made a folder/],
  [{ experimental_slash_commands_dir: 'file' }, /`experimental_slash_commands_dir` is not a folder/],
  [
    { claude_args: '--resume 0b0d5eca-1708-4fad-90d0-1aed2f05ecc4' },
    /No conversation found[^]*`sessions_dir`/,
  ],
  [{ prompt: '', claude_args: '-p "Review this."' }, /prompt after `-p`/],
])('%j fails setup by name', async (inputs, message) => {
  const step = await runStep({ files: { file: '' }, inputs })
  expectVerdict(step, 'setup')
  expect(step.annotations[0].text).toMatch(message)
})

test.concurrent('a later job, in another workspace, resumes a session from `sessions_dir`', () =>
  inJob(async (first) => {
    const sessions_dir = `${first.root}/kept`
    const { outputs } = await first.step({ inputs: { sessions_dir }, api: [say('Remember PLUM.')] })
    const later = await runStep({ inputs: { sessions_dir, claude_args: `--resume ${outputs.session_id}` } })
    expectVerdict(later, '')
    expect(later.requests[0].raw).toContain('PLUM')
    expect(later.outputs.total_cost_usd).toBe('0.006')
  }),
)

test.concurrent('an emptied temp folder costs neither the transcript nor the runner’s own files', () =>
  inJob(async (job) => {
    const step = await job.step({
      files: { clean: `#!/bin/sh\nrm -rf "$RUNNER_TEMP"/* ${job.root}/step-*` },
      inputs: { claude_args: ALLOW },
      api: [bash('./clean'), say('done')],
    })
    expectVerdict(step, '')
    expect(step.outputs.total_cost_usd).toBe('0.012')
    expect(step.artifact['stream.jsonl']).toMatch(/"init"[^]*\.\/clean[^]*"result"/)
    expect(JSON.parse(fs.readFileSync(step.outputs.execution_file, 'utf8')).at(-1).result).toBe('done')
  }),
)

test.concurrent(
  'outputs and a summary that cannot be written leave the verdict and the cost in the log',
  async () => {
    const step = await runStep({ env: { GITHUB_OUTPUT: '/dev/full', GITHUB_STEP_SUMMARY: '/dev/full' } })
    expect(step.exit).toBe(0)
    expect(step.log).toMatch(/Passed.*\$0\.006/)
    expect(step.annotations.map(({ text }) => text)).toEqual([
      expect.stringMatching(/outputs could not be written: ENOSPC/),
      expect.stringMatching(/summary could not be written: ENOSPC/),
    ])
  },
)

test.concurrent('a temp folder that cannot be used is named', async () => {
  const step = await runStep({ env: { RUNNER_TEMP: '/dev/null' } })
  expectVerdict(step, 'setup')
  expect(step.summary).toMatch(/ENOTDIR[^]*temp folder/)
})

test.concurrent('a crash of ours stops the CLI, is named, and keeps the cost and the transcript', () =>
  inJob(async (job) => {
    const step = await job.step({
      ...SLOW,
      ...preloading("process.on('SIGUSR2', () => { throw new Error('our bug') })"),
      during: (child) => hasStarted(job).then(() => child.kill('SIGUSR2')),
    })
    expectVerdict(step, 'setup')
    expect(step.findings).toMatchObject([
      { rule: 'setup/internal-error', message: expect.stringContaining('our bug') },
    ])
    expect(step.outputs.total_cost_usd).toBe('0.012')
    expect(step.artifact['stream.jsonl']).toContain('touch started')
  }),
)

test.concurrent(
  'a crash that leaves no report is named by the post step, with the stream’s cost',
  async () => {
    const step = await runStep(
      preloading(`const { stringify } = JSON
      JSON.stringify = (value, ...rest) => { if (value?.gates) throw new Error('our bug'); return stringify(value, ...rest) }`),
    )
    expectVerdict(step, 'setup')
    expect(step.findings).toMatchObject([{ message: expect.stringContaining('our bug') }])
    expect(step.outputs.total_cost_usd).toBe('0.006')
  },
)

test.concurrent('a private folder that cannot be removed leaves the step green', async () => {
  const step = await runStep(
    preloading(
      `require('fs').rmSync = () => { throw new Error('EBUSY') }; require('module').syncBuiltinESMExports()`,
    ),
  )
  expectVerdict(step, '')
  expect(step.log).toMatch(/private folder was not removed.*EBUSY/)
})

test.concurrent(
  'a cancelled step keeps its verdict and cost when the temp folder is emptied before the post step',
  () =>
    inJob(async (job) => {
      const step = await job.step({
        ...SLOW,
        async during(child) {
          child.once('exit', () => fs.rmSync(job.temp, { recursive: true }))
          await hasStarted(job)
          child.kill('SIGINT')
        },
      })
      expect(JSON.parse(step.artifact['report.json'])).toMatchObject({
        conclusion: 'failure',
        total_cost_usd: 0.012,
      })
      expect(step.annotations.at(-1).text).toContain('removed from the temp folder')
    }),
)

// As `docker exec` does: the process that the runner signals is not the step.
const THROUGH_A_CLIENT = `
  const { spawn } = require('child_process')
  spawn(process.execPath, process.argv.slice(1))
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)`

test.concurrent('after a cancel in a container, the post step stops the main one and publishes alone', () =>
  inJob(async (job) => {
    const step = await job.step({
      ...SLOW,
      ...preloading(THROUGH_A_CLIENT),
      event: 'pull_request',
      inputs: { ...SLOW.inputs, comment: 'always' },
      during: (child) => hasStarted(job).then(() => child.kill('SIGKILL')),
    })
    expect(step.outputs).toMatchObject({ failed_gates: 'completion', total_cost_usd: '0.012' })
    expect(headings(step)).toEqual(['### ❌ The run was cancelled'])
    expect(job.github.artifacts).toHaveLength(1)
    expect(job.github.comments).toMatchObject([{ body: expect.stringContaining('in 1 recorded run') }])
  }),
)

test.concurrent('under act, an upload that is refused is given up with the reason', () =>
  inJob(async (job) => {
    job.write({ 'README.md': 'Hello' })
    job.github.fault = (_, response) => response.writeHead(500).end()
    const step = await job.step({ inputs: { mode: 'check' }, env: { ACT: 'true' } })
    expectVerdict(step, '')
    expect(step.annotations).toMatchObject([
      { text: expect.stringMatching(/within 4 s.*act’s artifact server/) },
    ])
  }),
)
