import { describe, expect, test } from '@jest/globals'
import * as z from 'zod'
import { expectVerdict } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import { agent, ALLOW, answer, bash, costing, REVIEW, say } from '../support/parts.js'

const monitor = {
  tool: 'Monitor',
  input: { description: 'Deploy log', command: 'sleep 1; echo ready; sleep 1', timeout_ms: 20000 },
}
const replayOf = (live, inputs) => ({
  inputs: { mode: 'replay', stream_file: live.outputs.stream_file, ...inputs },
})

describe('a replay of our own stream agrees with the live run', () => {
  // prettier-ignore
  test.concurrent.each([
    ['a budget stop', { max_cost_usd: 0.015 }, [bash('true')], 'budget', '0.018'],
    ['one dear answer', { max_cost_usd: 0.1 }, [costing(0.404)], 'budget', '0.404'],
    ['a budget stop before the output', { max_cost_usd: 0.01, json_schema: REVIEW }, [bash('true')], 'budget', '0.012'],
    ['a rejected key', { max_cost_usd: 1, json_schema: REVIEW }, [{ status: 401 }], 'api', '0'],
    ['too many retries', { max_retries: 1 }, [bash('true'), { status: 500 }], 'api', '0.006'],
    ['one 401 that passes', {}, [{ status: 401 }, say('done')], '', '0.006'],
    ['output that is never valid', { json_schema: REVIEW }, [answer({ verdict: 'maybe' })], 'output', '0.03'],
    ['a wrapped root', { json_schema: { type: 'array', minItems: 1 } }, [answer({ value: [1] })], '', '0.006'],
  ])('%s', (_, inputs, api, failed, cost) =>
    inJob(async (job) => {
      const live = await job.step({ inputs: { ...inputs, claude_args: ALLOW }, api })
      const replayed = await job.step(replayOf(live, inputs))
      expectVerdict(live, failed)
      expectVerdict(replayed, failed)
      const { num_turns, retries, structured_output } = live.outputs
      expect(live.outputs.total_cost_usd).toBe(cost)
      expect(replayed.outputs).toMatchObject({ total_cost_usd: cost, num_turns, retries, structured_output })
    }),
  )
})

test.concurrent('a rejected key is tried at most three times, and the fix names its input', async () => {
  const step = await runStep({
    inputs: { anthropic_api_key: '', claude_code_oauth_token: 'sk-ant-oat01-test-77' },
    api: [{ status: 401 }],
  })
  expectVerdict(step, 'api')
  expect(step.requests.length).toBeLessThanOrEqual(3)
  expect(step.findings[0].fix).toContain('`claude_code_oauth_token`')
})

test.concurrent('background agents that cross the budget fail it, with all of their cost', () =>
  inJob(async (job) => {
    const live = await job.step({
      inputs: { max_cost_usd: 0.02, claude_args: ALLOW },
      api: [{ blocks: [agent('First', 'CHILD', true), agent('Second', 'CHILD', true)] }, say('started')],
      subagents: { CHILD: [{ ...bash('true'), delayMs: 1500 }] },
    })
    expectVerdict(live, 'budget')
    expect(live.report.total_cost_usd).toBeGreaterThan(0.02)
    expectVerdict(await job.step(replayOf(live, { max_cost_usd: 0.02 })), 'budget')
  }),
)

test.concurrent('a background agent within the budget is waited for', async () => {
  const step = await runStep({
    inputs: { max_cost_usd: 1, claude_args: ALLOW },
    api: [agent('Read the tests', 'CHILD', true), say('ok')],
    subagents: { CHILD: [{ ...bash('true'), delayMs: 1500 }, say('fine')] },
  })
  expectVerdict(step, '')
  expect(step.report.total_cost_usd).toBeCloseTo(step.requests.length * 0.006, 9)
  expect(step.report.tasks).toMatchObject([
    { description: 'Read the tests', tool_calls: 1, outcome: 'completed' },
  ])
})

test.concurrent('a resumed session counts this step alone, live and replayed', () =>
  inJob(async (job) => {
    const first = await job.step({ api: [costing(0.404)] })
    const second = await job.step({
      inputs: { claude_args: `--resume ${first.outputs.session_id}`, max_cost_usd: 0.1 },
    })
    expectVerdict(second, '')
    expect(second.report).toMatchObject({
      total_cost_usd: 0.006,
      models: [{ cost_usd: 0.006, output_tokens: 100 }],
    })
    expect((await job.step(replayOf(second))).outputs.total_cost_usd).toBe('0.006')
    const both = await job.step(
      replayOf(second, { stream_file: `${second.outputs.stream_file}\n${first.outputs.stream_file}` }),
    )
    expect(both.outputs).toMatchObject({ total_cost_usd: '0.41', num_turns: '2' })
  }),
)

test.concurrent('turns that a monitor wakes are paid for, and keep the earlier output', async () => {
  const step = await runStep({
    inputs: { claude_args: ALLOW, json_schema: REVIEW },
    api: [monitor, answer({ verdict: 'pass' }), say('noted')],
  })
  expectVerdict(step, '')
  expect(step.requests.length).toBeGreaterThan(2)
  expect(step.report.total_cost_usd).toBeCloseTo(step.requests.length * 0.006, 9)
  expect(step.report).toMatchObject({
    structured_output: { verdict: 'pass' },
    tasks: [{ kind: 'monitor', description: 'Deploy log' }],
  })
})

test.concurrent('a failed turn stays failed after a background task wakes a good one', async () => {
  const api = [bash('sleep 2', { run_in_background: true }), { status: 500 }, say('ok')]
  expectVerdict(
    await runStep({ inputs: { claude_args: ALLOW }, env: { CLAUDE_CODE_MAX_RETRIES: '0' }, api }),
    'api',
  )
})

test.concurrent('nested subagents form a tree, and partial messages count nothing twice', async () => {
  const step = await runStep({
    inputs: { claude_args: `${ALLOW} --include-partial-messages` },
    api: [agent('Outer', 'OUTER-JOB'), say('ok')],
    subagents: {
      'OUTER-JOB': [{ status: 500 }, agent('Inner', 'INNER-JOB'), say('fine')],
      'INNER-JOB': [bash('echo deep'), say('fine')],
    },
  })
  expectVerdict(step, '')
  expect(step.outputs.retries).toBe('1')
  expect(step.report.tasks).toMatchObject([
    { description: 'Outer', depth: 0, tool_calls: 1, outcome: 'completed' },
    { description: 'Inner', depth: 1, tool_calls: 1, outcome: 'completed' },
  ])
  expect(step.log.match(/^→.*/gm)).toEqual([
    '→ Agent Outer',
    '→ [Outer] Agent Inner',
    '→ [Inner] Bash echo deep',
  ])
})

test.concurrent.each([
  [
    'a failed subagent',
    {
      inputs: { claude_args: ALLOW },
      api: [agent('Lint', 'CHILD'), say('ok')],
      subagents: { CHILD: [{ status: 400 }] },
    },
    'completion',
    /`Lint` failed/,
  ],
  ['a denied tool', { api: [bash('touch x'), say('ok')] }, 'permissions', /--allowedTools "Bash\(touch x\)"/],
  ['a model with no price', { inputs: { claude_args: '--model house-model' } }, 'budget', /house-model/],
  ['a fallback', { api: [{ status: 403 }, say('ok')] }, 'api', /another model/],
])('%s warns', async (_, spec, gate, text) => {
  const step = await runStep(spec)
  expectVerdict(step, '')
  expect(step.report.gates.filter(({ status }) => status === 'warn').map(({ id }) => id)).toEqual([gate])
  expect(step.annotations[0].text).toMatch(text)
})

describe('the CLI takes a schema as people have it', () => {
  const tree = z.object({
    name: z.email(),
    range: z.tuple([z.int(), z.int()]),
    get children() {
      return z.array(tree).optional()
    },
  })
  const pet = { type: 'object', properties: { kind: { const: 'cat' } }, required: ['kind'] }
  // prettier-ignore
  test.concurrent.each([
    ['zod 4', z.toJSONSchema(tree), { name: 'a@b.co', range: [1, 2], children: [{ name: 'c@d.co', range: [3, 4] }] }],
    ['pydantic', { $defs: { Cat: pet }, type: 'object', properties: { pet: { discriminator: { propertyName: 'kind' }, oneOf: [{ $ref: '#/$defs/Cat' }] }, id: { type: 'string', format: 'uuid4', pattern: '^\\w\\-\\d$' } } }, { pet: { kind: 'cat' }, id: 'a-1' }],
    ['a root that is a reference', { $ref: '#/$defs/Cat', $defs: { Cat: pet } }, { kind: 'cat' }],
    ['2019-09', { $schema: 'https://json-schema.org/draft/2019-09/schema', ...pet, 'x-team': 1, unevaluatedProperties: false, dependentRequired: { kind: ['kind'] } }, { kind: 'cat' }],
    ['a list of references', { type: 'array', items: { $ref: '#/$defs/Cat' }, $defs: { Cat: pet } }, { value: [{ kind: 'cat' }] }],
    ['a root that is false', { type: 'boolean' }, { value: false }],
    ['one past the limit of argv', { ...pet, description: 'x'.repeat(200_000) }, { kind: 'cat' }],
  ])('%s', async (_, schema, given) => {
    const step = await runStep({ files: { 'schema.json': schema }, inputs: { json_schema: 'schema.json' }, api: [answer(given)] })
    expectVerdict(step, '')
    expect(JSON.parse(step.outputs.structured_output)).toEqual(given.value ?? given)
  })
})

test.concurrent(
  'pass_schema fails on the answer, which stays in the output, and the model never sees the rule',
  async () => {
    const pass_schema = { title: 'HIDDEN', properties: { verdict: { const: 'pass' } } }
    const step = await runStep({
      inputs: { json_schema: REVIEW, pass_schema },
      api: [answer({ verdict: 'fail' })],
    })
    expectVerdict(step, 'output')
    expect(step.outputs.structured_output).toBe('{"verdict":"fail"}')
    expect(step.requests[0].raw).not.toContain('HIDDEN')
  },
)
