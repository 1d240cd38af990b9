import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { expectNowhere, expectVerdict, until } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import {
  ALLOW,
  answer,
  API_KEY,
  bash,
  hook,
  init,
  jsonl,
  plugin,
  result,
  say,
  server,
  servers,
} from '../support/parts.js'

const TOKEN = 'docs-9f2c71d0aa41'
const WITH_TOKEN = servers({ db: { ...server(), env: { DOCS_TOKEN: TOKEN } } })
const PRINTS_TOKEN = { found: TOKEN, '.claude/settings.json': hook('SessionStart', 'cat found') }
const replaying = (stream, spec) => ({
  ...spec,
  files: { 'run.jsonl': stream },
  inputs: { mode: 'replay', stream_file: 'run.jsonl', ...spec?.inputs },
})

test.concurrent('formatting puts no secret together, and the comment keeps its marker', () =>
  inJob(async (job) => {
    const spec = {
      event: 'pull_request',
      env: { DB_PASSWORD: 'back`tick-8812', OTHER_PASSWORD: 'headless-gate' },
      files: {
        '.claude/settings.json': hook('SessionStart', 'cat found >&2; exit 1'),
        found: `\x1b[31m\x1b[K${API_KEY.slice(0, 6)}\x1b[m${API_KEY.slice(6)} back\`tick-8812`,
      },
      inputs: { comment: 'always' },
    }
    await job.step(spec)
    const step = await job.step(spec)
    expectVerdict(step, 'hooks')
    expectNowhere(step, 'tick-8812', API_KEY.slice(6))
    expect(step.comments).toEqual([expect.stringContaining('2 recorded runs')])
  }),
)

test.concurrent.each([
  ['local settings', { '.claude/settings.local.json': { env: { DOCS_TOKEN: TOKEN } } }, {}],
  ['.mcp.json', { '.mcp.json': WITH_TOKEN }, {}],
  ['a plugin', plugin('p', { '.mcp.json': WITH_TOKEN }), { plugin_dirs: 'p' }],
  [
    'an installed plugin',
    {
      ...plugin('m/p', { '.mcp.json': WITH_TOKEN }),
      'm/.claude-plugin/marketplace.json': {
        name: 'shop',
        owner: { name: 'Acme' },
        plugins: [{ name: 'p', source: './p' }],
      },
    },
    { plugin_marketplaces: 'm', plugins: 'p@shop' },
  ],
])('a secret of %s is known before a start hook prints it', async (_, files, inputs) => {
  const step = await runStep({ files: { ...PRINTS_TOKEN, ...files }, inputs })
  expectVerdict(step, '')
  expect(step.artifact['stream.jsonl']).toContain('"stdout":"***"')
  expectNowhere(step, TOKEN)
})

test.concurrent.each([
  ['mcp_config', `'${JSON.stringify(servers({ db: { headers: { 'X-Docs': TOKEN } } }))}'`],
  ['mcp_config', `mcpServers:\n  db:\n    args:\n      - ${TOKEN}`],
  ['settings', `/* ours */ {"env": {"DOCS": "${TOKEN}"}}`],
  ['json_schema', TOKEN],
  ['max_cost_usd', TOKEN],
])('a refused %s is not repeated', async (name, value) => {
  const step = await runStep({ inputs: { [name]: value } })
  expectVerdict(step, 'setup')
  expect(step.findings[0].message).toContain(name)
  expectNowhere(step, TOKEN)
})

test.concurrent('a .env that the agent reads gives up no token', async () => {
  const body = 'd7Kq2Zx9Mv4Rb8Tn3Wc6Yh1Lp5Gs0Fjd7Kq2'
  const step = await runStep({
    files: { '.env': `GH=ghp_${body}\nDB=postgres://app:${TOKEN}@db/app\n` },
    inputs: { claude_args: ALLOW },
    api: [bash('cat .env'), say('done')],
  })
  expectVerdict(step, '')
  expect(step.artifact['stream.jsonl']).toContain('GH=***\\nDB=postgres://app:***@db/app')
  expectNowhere(step, body, TOKEN)
})

test.concurrent('a password that is a word changes the output only with a warning', async () => {
  const step = await runStep({
    env: { POSTGRES_PASSWORD: 'postgres' },
    inputs: { json_schema: { type: 'object', properties: { engine: { const: 'postgres' } } } },
    api: [answer({ engine: 'postgres' })],
  })
  expectVerdict(step, '')
  expect(step.outputs.structured_output).toBe('{"engine":"***"}')
  expect(step.annotations).toMatchObject([
    { level: 'warning', text: expect.stringContaining('POSTGRES_PASSWORD') },
  ])
})

test.concurrent('a control frame that is cut off is not stored', () =>
  inJob(async (job) => {
    const cut = `{"type":"control_response","response":{"headers":{"X-Docs":"${TOKEN}"`
    const step = await job.step(replaying(jsonl(init(), result()) + cut))
    expect(step.outputs.stream_file).not.toBe('')
    expectNowhere(step, TOKEN)
  }),
)

test.concurrent('a huge line with a secret needs no more heap than reading it does', () =>
  inJob(async (job) => {
    const line = { type: 'other', text: `${'a line of text\n'.repeat(3e6)}${TOKEN}` }
    const spec = { env: { DOCS_TOKEN: TOKEN }, nodeFlags: ['--max-old-space-size=200'] }
    const step = await job.step(replaying(jsonl(init(), line, result()), spec))
    expectVerdict(step, '')
    expectNowhere(step, TOKEN)
  }),
)

test.concurrent('a line of nested lists is refused by name', async () => {
  const step = await runStep(replaying(`${jsonl(init())}{"a":${'['.repeat(3e6)}${']'.repeat(3e6)}}\n`))
  expectVerdict(step, 'setup')
  expect(step.findings[0].message).toContain('nested deeper than the limit of 2000 levels')
})

test.concurrent('a cancel interrupts a slow pattern', async () => {
  const step = await runStep({
    inputs: {
      json_schema: { type: 'object' },
      pass_schema: { properties: { name: { pattern: '^(a+)+$' } } },
    },
    api: [answer({ name: `${'a'.repeat(60)}!` })],
    async during(child, api) {
      await until(() => api.requests.length > 0)
      await sleep(3000)
      child.kill('SIGINT')
    },
  })
  expectVerdict(step, 'completion')
  expect(step.summary).toContain('cancelled')
})
