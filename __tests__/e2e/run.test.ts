import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { expectVerdict } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import { ALLOW, bash, hook, plugin, realCli, say, server, servers } from '../support/parts.js'

test.concurrent('the prompt waits for a slow server', async () => {
  const step = await runStep({ files: { '.mcp.json': servers({ db: server('slow', '3500') }) } })
  expectVerdict(step, '')
  expect(step.requests[0].raw).toContain('mcp__db__ping')
})

test.concurrent('a server that dies in a call warns', async () => {
  const step = await runStep({
    inputs: {
      mcp_config: servers({ db: server('dies-in-call') }),
      claude_args: '--allowedTools mcp__db__ping',
    },
    api: [{ tool: 'mcp__db__ping', input: {} }, say('done')],
  })
  expectVerdict(step, '')
  expect(step.findings).toMatchObject([{ gate: 'mcp', level: 'warn' }])
})

test.concurrent.each([
  [
    'a turn limit',
    { inputs: { claude_args: `${ALLOW} --max-turns 2` }, api: [bash('true')] },
    'completion',
    /turn limit/,
  ],
  ['a local command', { inputs: { prompt: '/usage' } }, 'completion', /never reached a model/],
  [
    'a prompt that a hook blocks',
    { inputs: { settings: hook('UserPromptSubmit', 'echo no >&2; exit 2') } },
    'completion',
    /blocked by hook/,
  ],
  [
    'no credit',
    { api: [{ status: 400, message: 'Your credit balance is too low.' }] },
    'api',
    /out of credit/,
  ],
  ['an unknown flag', { inputs: { claude_args: '--max-turn 3' } }, 'setup', /unknown option '--max-turn'/],
  [
    'an unknown session',
    { inputs: { claude_args: '--resume 11111111-1111-4111-8111-111111111111' } },
    'setup',
    /No conversation found/,
  ],
  [
    'a missing executable',
    { inputs: { path_to_claude_code_executable: '/no/claude' } },
    'setup',
    /cannot be started/,
  ],
  [
    'an executable that says nothing',
    { inputs: { path_to_claude_code_executable: 'true' } },
    'setup',
    /printed nothing/,
  ],
])('%s fails one gate', async (_, spec, gate, message) => {
  const step = await runStep(spec)
  expectVerdict(step, gate)
  expect(step.findings.filter(({ level }) => level === 'fail')).toMatchObject([
    { message: expect.stringMatching(message) },
  ])
})

test.concurrent('claude_args reach the CLI as typed, and repeated flags all count', () =>
  inJob(async (job) => {
    const step = await job.step({
      files: { 'a.json': { permissions: { deny: ['Bash(mkdir:*)'] } } },
      inputs: {
        settings: { env: { STAGE: 'from-input' } },
        claude_args: [
          '# tools',
          '-p --allowedTools Bash \\',
          "--disallowedTools Bash(touch denied:*) --settings a.json # it's enough",
          '--append-system-prompt "Costs $5, see #12" --append-system-prompt SECOND-NOTE --replay-user-messages',
        ].join('\r\n'),
      },
      api: [bash('touch denied'), bash('mkdir denied'), bash('printenv STAGE > stage'), say('done')],
    })
    expectVerdict(step, '')
    expect(step.requests[0].raw).toContain('Costs $5, see #12\\n\\nSECOND-NOTE')
    expect(fs.readdirSync(job.workspace).sort()).toEqual(['a.json', 'stage'])
    expect(job.read('stage')).toBe('from-input\n')
  }),
)

test.concurrent('an older CLI runs, and says which check it cannot make', async () => {
  const step = await runStep({
    files: { ...plugin('reviewer'), '.mcp.json': servers({ db: server() }) },
    inputs: {
      path_to_claude_code_executable: realCli('claude-code-older'),
      plugin_dirs: 'reviewer',
      json_schema: { type: 'array' },
    },
    api: [{ tool: 'StructuredOutput', input: { value: [1] } }, say('done')],
  })
  expectVerdict(step, '')
  expect(step.outputs.structured_output).toBe('[1]')
  expect(step.findings).toMatchObject([
    { gate: 'setup', level: 'warn', message: expect.stringMatching(/2\.1\.240.*validate plugins/) },
  ])
})

test.concurrent('a run that was stopped at a softened limit and its replay agree', () =>
  inJob(async (job) => {
    const live = await job.step({ inputs: { warn_only: 'api' }, api: [{ status: 401 }] })
    const again = await job.step({
      inputs: { mode: 'replay', warn_only: 'api', stream_file: live.outputs.stream_file },
    })
    for (const step of [live, again]) {
      expectVerdict(step, '')
      expect(step.findings.map(({ rule }) => rule)).toContain('api/credentials')
    }
  }),
)
