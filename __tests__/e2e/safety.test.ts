import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { eventsOf, expectNowhere, expectVerdict, until } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import { agent, ALLOW, answer, API_KEY, bash, hook, realCli, say, server, servers } from '../support/parts.js'

const CLI = realCli()
const LONG_COMMAND = bash('echo $$ > pid; exec sleep 300')
const HOSTILE =
  '::error::planted\n ::stop-commands::x\nx ##[error]planted\r::warning::planted\n</details><img src=x> @octocat'

const wrapped = (script, spec = {}) => ({
  ...spec,
  files: { cli: `#!/bin/bash\n${script}\n` },
  inputs: { ...spec.inputs, path_to_claude_code_executable: './cli' },
})
const signalOnce = (condition, signal) => async (child, api) => {
  await until(() => condition(api))
  await sleep(600)
  child.kill(signal)
}
const hasPid = (job) => () => fs.existsSync(`${job.workspace}/pid`)
/** A zombie has ended too, though its parent may never collect it. */
const isGone = (job) => {
  try {
    const pid = Number(job.read('pid'))
    process.kill(pid, 0)
    return /\) Z/.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return true
  }
}

test.concurrent.each(['SIGINT', 'SIGTERM'])(
  'a step cancelled by %s keeps its cost and its artifact',
  (signal) =>
    inJob(async (job) => {
      const step = await job.step({
        inputs: { claude_args: ALLOW, max_cost_usd: 1 },
        api: [bash('true'), LONG_COMMAND],
        during: signalOnce(hasPid(job), signal),
      })
      expectVerdict(step, 'completion')
      expect(step.outputs.total_cost_usd).toBe('0.012')
      expect(step.report.cost_is_partial).toBe(false)
      expect(step.outputs.result).toBe('')
      expect(step.summary).toContain('cancelled')
      expect(Object.keys(step.artifact).sort()).toEqual(['report.json', 'stream.jsonl', 'transcript.html'])
      expect(isGone(job)).toBe(true)
    }),
)

test.concurrent('the post step judges and cleans up after a step that was killed', () =>
  inJob(async (job) => {
    const step = await job.step({
      inputs: { claude_args: ALLOW },
      api: [LONG_COMMAND],
      during: signalOnce(hasPid(job), 'SIGKILL'),
    })
    expect(step.outputs).toMatchObject({
      conclusion: 'failure',
      failed_gates: 'completion',
      total_cost_usd: '',
    })
    expect(step.artifact['stream.jsonl']).toContain('sleep 300')
    expect(isGone(job)).toBe(true)
  }),
)

test.concurrent('cancelling while a background agent works is red, though the CLI said success', async () => {
  const step = await runStep({
    inputs: { claude_args: ALLOW },
    api: [agent('Slow', 'CHILD', true), say('ok')],
    subagents: { CHILD: [{ hang: true }] },
    during: signalOnce((api) => api.requests.length >= 3, 'SIGINT'),
  })
  expectVerdict(step, 'completion')
  expect(step.report).toMatchObject({ total_cost_usd: 0.012, cost_is_partial: true })
})

test.concurrent('a cancel during a request makes the cost a lower bound', async () => {
  const step = await runStep({
    inputs: { claude_args: ALLOW, max_cost_usd: 1 },
    api: [bash('true'), { hang: true }],
    during: signalOnce((api) => api.requests.length >= 2, 'SIGINT'),
  })
  expectVerdict(step, 'completion')
  expect(step.outputs.total_cost_usd).toBe('0.006')
  expect(step.summary).toContain('at least \\$0.006')
})

test.concurrent('a stop between retries leaves the cost exact', async () => {
  const step = await runStep({ inputs: { max_retries: 1 }, api: [{ status: 529 }] })
  expect(step.report).toMatchObject({ total_cost_usd: 0, cost_is_partial: false })
})

test.concurrent.each([
  [
    'a hung API',
    { inputs: { claude_args: ALLOW, timeout_minutes: 0.15 }, api: [bash('true'), { hang: true }] },
    '0.006',
  ],
  [
    'a background command',
    {
      inputs: { claude_args: ALLOW, timeout_minutes: 0.15 },
      api: [bash('sleep 300', { run_in_background: true }), say('ok')],
    },
    '0.012',
  ],
  [
    'a check with a hung server',
    { inputs: { mode: 'check', timeout_minutes: 0.05, mcp_config: servers({ db: server('hang') }) } },
    '0',
  ],
  [
    'a CLI that ignores signals',
    wrapped("trap '' INT TERM; sleep 300", { inputs: { timeout_minutes: 0.02 } }),
    '0',
  ],
])('the deadline ends %s', async (_, spec, cost) => {
  const step = await runStep(spec)
  expectVerdict(step, 'completion')
  expect(step.findings).toMatchObject([{ message: expect.stringContaining('timeout_minutes') }])
  expect(step.outputs.total_cost_usd).toBe(cost)
})

test.concurrent('a start hook that the deadline ends is named, and not said to have failed', async () => {
  const step = await runStep({
    inputs: { mode: 'check', timeout_minutes: 0.1, settings: hook('SessionStart', 'sleep 300') },
  })
  expectVerdict(step, 'completion')
  expect(step.findings).toMatchObject([
    {
      message: expect.stringContaining('a SessionStart hook was still running'),
      fix: expect.stringContaining('give the hook a `timeout`'),
    },
  ])
})

test.concurrent('a killed CLI leaves the cost so far and no orphan', () =>
  inJob(async (job) => {
    const killCli = async () => {
      await until(hasPid(job))
      await sleep(2000)
      process.kill(Number(job.read('cli-pid')), 'SIGKILL')
    }
    const step = await job.step(
      wrapped(`echo $$ > cli-pid; exec ${CLI} "$@"`, {
        inputs: { claude_args: ALLOW },
        api: [LONG_COMMAND],
        during: killCli,
      }),
    )
    expectVerdict(step, 'completion')
    expect(step.report).toMatchObject({ total_cost_usd: 0.006, cost_is_partial: true })
    expect(step.findings[0].message).toContain('SIGKILL')
    expect(isGone(job)).toBe(true)
  }),
)

test.concurrent('a CLI that lingers after its result is stopped, and the job stays green', () =>
  inJob(async (job) => {
    expectVerdict(await job.step(wrapped(`${CLI} "$@"; echo $$ > pid; exec sleep 300`)), '')
    expect(isGone(job)).toBe(true)
  }),
)

test.concurrent('a daemon that the agent started ends with the step', () =>
  inJob(async (job) => {
    const api = [bash('nohup sleep 300 >/dev/null 2>&1 & echo $! > pid'), say('ok')]
    expectVerdict(await job.step({ inputs: { claude_args: ALLOW }, api }), '')
    await until(() => isGone(job))
  }),
)

test.concurrent('an error exit after a good result is red', async () => {
  expectVerdict(await runStep(wrapped(`${CLI} "$@"; exit 7`)), 'completion')
})

test.concurrent('other lines are kept byte for byte, and text warns', () =>
  inJob(async (job) => {
    const odd = '{ "n": 1.50,  "type": "hologram", "text": "caf\\u00e9" }'
    const step = await job.step(wrapped(`echo 'npm notice'; echo '${odd}'; exec ${CLI} "$@"`))
    expectVerdict(step, '')
    expect(step.artifact['stream.jsonl'].startsWith(`npm notice\n${odd}\n`)).toBe(true)
    expect(step.findings).toMatchObject([{ gate: 'completion', level: 'warn' }])
    expect(JSON.parse(fs.readFileSync(step.outputs.execution_file, 'utf8'))[0].type).toBe('hologram')
  }),
)

test.concurrent('text with no newline does not swallow the CLI’s first line', async () => {
  const step = await runStep(wrapped(`printf loading...; exec ${CLI} "$@"`))
  expectVerdict(step, '')
  expect(step.artifact['stream.jsonl']).toMatch(/^loading\.\.\.\n(?!.*control_response)/s)
})

test.concurrent('a line past the limit is refused', async () => {
  const step = await runStep(wrapped('head -c 130000000 /dev/zero; sleep 300'))
  expectVerdict(step, 'setup')
  expect(step.findings).toMatchObject([{ message: expect.stringContaining('128 MB') }])
})

test.concurrent('secrets reach no surface, in any spelling', async () => {
  const step = await runStep({
    env: {
      NPM_TOKEN: 'npm-51c0de77ab',
      DB_PASSWORD: 'a"b\\c-word-8812',
      DATABASE_URL: 'postgres://app:url-pass-31@db/app',
      MAX_THINKING_TOKENS: '31999',
    },
    inputs: {
      claude_args: `${ALLOW} --include-partial-messages`,
      redact: 'first-line-of-key\nsecond-line-of-key',
      settings: { env: { DEPLOY_TOKEN: 'from-settings-19' } },
      json_schema: { type: 'object' },
      show_full_output: true,
    },
    api: [
      bash(`env; printf x%s "$ANTHROPIC_API_KEY" | base64; echo second-line-of-key`),
      say(`It is ${API_KEY}.`),
      answer({ key: API_KEY }),
    ],
  })
  expectVerdict(step, '')
  expectNowhere(
    step,
    'npm-51c0de77ab',
    'word-8812',
    'url-pass-31',
    'second-line-of-key',
    'from-settings-19',
    Buffer.from(`x${API_KEY}`).toString('base64').slice(30, 50),
  )
  expect(
    eventsOf(step)
      .map(({ event }) => event?.delta?.text ?? '')
      .join(''),
  ).toBe('It is ***.')
  expect(step.artifact['stream.jsonl']).toContain('MAX_THINKING_TOKENS=31999')
  expect(step.artifact['stream.jsonl']).not.toMatch(
    /\\n(INPUT_|ACTIONS_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)=)/,
  )
  expect(step.outputs.structured_output).toBe('{"key":"***"}')
})

test.concurrent('hostile text stays text', async () => {
  const step = await runStep({
    files: { hostile: HOSTILE },
    inputs: {
      claude_args: ALLOW,
      warn_only: 'hooks',
      show_full_output: true,
      settings: hook('SessionStart', 'cat hostile >&2; exit 1'),
    },
    api: [agent(HOSTILE, 'CHILD'), say(HOSTILE)],
    subagents: { CHILD: [bash(`echo '${HOSTILE}'`), say('ok')] },
  })
  expectVerdict(step, '')
  expect(step.outputs.result).toBe(HOSTILE)
  expect(step.log).not.toMatch(/##\[|^\s*::(stop-commands|\w+::planted)/m)
})

test.concurrent.each([
  ['pull_request_target', 'auto', false],
  ['issue_comment', 'auto', false],
  ['workflow_run', 'load', true],
  ['pull_request', 'auto', true],
])('on %s with project_config %s, the checkout’s code runs: %s', (event, project_config, runs) =>
  inJob(async (job) => {
    const files = {
      '.claude/settings.json': hook('SessionStart', 'touch ran'),
      '.claude/settings.local.json': hook('SessionStart', 'touch ran'),
    }
    const step = await job.step({
      event,
      files,
      inputs: { project_config, claude_args: '--setting-sources project,local' },
    })
    expectVerdict(step, '')
    expect(fs.existsSync(`${job.workspace}/ran`)).toBe(runs)
    expect(step.log.includes('project_config')).toBe(!runs)
  }),
)

test.concurrent('huge answers fit the runner’s limits and say where the rest is', async () => {
  const step = await runStep({
    inputs: { json_schema: { type: 'object' } },
    api: [answer({ text: '長'.repeat(400_000) })],
  })
  expectVerdict(step, '')
  expect(Object.values(step.outputs).join('').length).toBeLessThan(500_000)
  expect(Buffer.byteLength(step.summary)).toBeLessThan(2 ** 20)
  expect(step.outputs.structured_output).toBe('')
  expect(step.annotations).toMatchObject([{ level: 'warning', text: expect.stringContaining('report_file') }])
  expect(step.report.structured_output.text).toHaveLength(400_000)
})

test.concurrent.each([
  ['refuses', (_, response) => response.writeHead(403).end('{}'), {}],
  ['hangs', () => true, {}],
  ['does not exist', undefined, { GITHUB_SERVER_URL: 'https://github.example.com' }],
])('an artifact service that %s costs one warning', (_, fault, env) =>
  inJob(async (job) => {
    job.github.fault = fault
    const step = await job.step({ env })
    expectVerdict(step, '')
    expect(step.annotations).toMatchObject([
      { level: 'warning', text: expect.stringContaining('artifact was not uploaded') },
    ])
    expect(step.outputs.artifact_url).toBe('')
    expect(fs.existsSync(step.outputs.stream_file)).toBe(true)
  }),
)

test.concurrent('an artifact name that is taken gets a suffix', () =>
  inJob(async (job) => {
    job.write({ 'README.md': 'Hello' })
    for (let i = 0; i < 5; i++) {
      const step = await job.step({ inputs: { mode: 'check', artifact_name: 'claude' } })
      expect(step.annotations).toEqual([])
    }
    expect(new Set(job.github.artifacts.map(({ name }) => name)).size).toBe(5)
    expect(job.github.artifacts[0].name).toBe('claude')
  }),
)
