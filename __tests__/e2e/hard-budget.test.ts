import { once } from 'node:events'
import net from 'node:net'
import tls from 'node:tls'
import { describe, expect, test } from '@jest/globals'
import { selfSigned } from '../support/certificate.js'
import { expectVerdict, until } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import { capped, DONE, SPLIT, withAgents, withLongAnswers } from '../support/long-answers.js'
import { startMessagesApi } from '../support/messages-api.js'
import { API_KEY, bash, realCli, say } from '../support/parts.js'

describe('the cost', () => {
  test.concurrent('stays within the budget under warn_only, and is the bill', async () => {
    const step = await withLongAnswers(
      capped(3, { inputs: { ...SPLIT.inputs, warn_only: 'budget' } }),
      // The last answer is endless, so the budget runs out in whichever order the agents come.
      (messages) =>
        /Split up.*tool_result/.test(messages) ? [DONE, 100_000] : withAgents(8, 25_000, 25_000)(messages),
    )
    expectVerdict(step, '')
    expect(step.findings.map(({ rule }) => rule)).toEqual(['budget/exhausted'])
    expect(step.billed).toBeGreaterThan(2.1)
    expect(step.billed).toBeLessThanOrEqual(3)
    expect(Number(step.outputs.total_cost_usd)).toBeCloseTo(step.billed, 6)
  })

  test.concurrent('includes a nested process', async () => {
    const step = await runStep(
      capped(2, {
        api: [bash(`echo NESTED | ${realCli()} -p --model sonnet`), say('done')],
        subagents: { NESTED: [say('inner')] },
      }),
    )
    expectVerdict(step, '')
    expect(step.outputs.total_cost_usd).toBe('0.015')
  })

  test.concurrent('of a killed step is at least what was metered', async () => {
    const during = async (child, api) => {
      await until(() => api.requests.length === 2)
      child.kill('SIGKILL')
    }
    const step = await runStep(capped(2, { api: [bash('true'), { hang: true }], during }))
    expect(step.outputs).toMatchObject({ total_cost_usd: '0.006', failed_gates: 'completion' })
    expect(step.summary).toContain('at least')
  })
})

describe('a hook that asks a model', () => {
  const guarded = (type, more) => ({
    '.claude/settings.json': {
      hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type, prompt: 'GUARD $ARGUMENTS', ...more }] }] },
    },
  })
  test.concurrent.each(['prompt', 'agent'])(
    'of type %s blocks its call when the budget cannot pay for it',
    (type) =>
      inJob(async (job) => {
        const costly = { ...bash('touch made'), usage: { input_tokens: 499_000 } }
        const step = await job.step(
          capped(2, { files: guarded(type, { model: 'claude-opus-5-5' }), api: [costly, say('done')] }),
        )
        expectVerdict(step, 'budget')
        expect(step.findings.map(({ message }) => message).join()).toContain(
          'the hook was made to refuse its call',
        )
        expect(() => job.read('made')).toThrow('ENOENT')
      }),
  )

  test.concurrent('gets a small share, on a model of its own', async () => {
    const spec = { api: [bash('true'), say('done')], subagents: { GUARD: [say('{"ok": true}')] } }
    const step = await runStep(capped(2, { ...spec, files: guarded('prompt', { model: 'claude-sonnet-5' }) }))
    expectVerdict(step, '')
    expect(step.requests[1].body.model).toContain('sonnet')
    expect(step.requests[1].body.max_tokens).toBeLessThan(25_000)
  })
})

test.concurrent('auto mode works, an advisor is turned off, and a lost answer is marked as an estimate', () =>
  inJob(async (job) => {
    const step = await job.step(
      capped(2, {
        files: { '.claude/settings.json': { advisorModel: 'opus' } },
        inputs: { claude_args: '--permission-mode auto', record_spend: true },
        env: { CLAUDE_CODE_ENABLE_EXPERIMENTAL_ADVISOR_TOOL: '1' },
        api: [{ status: 504 }, say('done')],
      }),
    )
    expectVerdict(step, '')
    expect(step.requests[0].body).toHaveProperty('safeguards')
    expect(step.findings.map(({ rule }) => rule).sort()).toEqual([
      'api/retries',
      'budget/unbounded-request',
      'budget/unsettled-request',
    ])
    expect(step.report.total_cost_usd).toBeCloseTo(step.report.estimated_cost_usd + 0.006, 6)
    expect(step.summary).toMatch(/about \\?\$0\.\d+ of/)
    expect(job.github.artifacts.map(({ name }) => name)).toContainEqual(expect.stringContaining('%est~'))
  }),
)

describe('the API gets the real credentials, and the agent none', () => {
  const [OAUTH, TOKEN] = ['sk-ant-oat01-test-5a4b3c2d1e0f9a8b', 'gateway-token-5a4b3c2d']
  test.concurrent.each([
    ['a key, with a copy', {}, { MY_COPY: `key=${API_KEY}`, OTHER: OAUTH }, { 'x-api-key': API_KEY }],
    [
      'an OAuth token',
      { anthropic_api_key: '', claude_code_oauth_token: OAUTH },
      {},
      { authorization: `Bearer ${OAUTH}`, 'anthropic-beta': expect.stringContaining('oauth') },
    ],
    [
      'a gateway',
      { anthropic_api_key: '' },
      { ANTHROPIC_AUTH_TOKEN: TOKEN, ANTHROPIC_CUSTOM_HEADERS: `X-Team: core\r\nX-Pass: ${TOKEN}-2\r\n` },
      { authorization: `Bearer ${TOKEN}`, 'x-team': 'core', 'x-pass': `${TOKEN}-2` },
    ],
  ])('%s', (_, inputs, env, headers) =>
    inJob(async (job) => {
      const step = await job.step(capped(2, { inputs, env, api: [bash('env > seen'), say('done')] }))
      expectVerdict(step, '')
      expect(step.requests[0].headers).toMatchObject(headers)
      expect([API_KEY, OAUTH, TOKEN].filter((secret) => job.read('seen').includes(secret))).toEqual([])
    }),
  )
})

test('reaches a gateway through a proxy, with a private authority and a client certificate', () =>
  inJob(async (job) => {
    const { cert, key } = selfSigned('gateway.invalid')
    job.write({ 'cert.pem': cert, 'key.pem': key })
    const api = await startMessagesApi()
    const gateway = tls.createServer({ cert, key, ca: cert, requestCert: true }, (socket) => {
      const behind = net.connect(Number(new URL(api.env.ANTHROPIC_BASE_URL).port), '127.0.0.1')
      socket
        .on('error', () => {})
        .pipe(behind.on('error', () => {}))
        .pipe(socket)
    })
    const tunnels = new Set()
    const proxy = net.createServer((socket) =>
      socket.once('data', (head) => {
        tunnels.add(String(head).split(' ', 2).join(' '))
        socket.write('HTTP/1.1 200 OK\r\n\r\n')
        gateway.emit('connection', socket)
      }),
    )
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    const env = {
      ANTHROPIC_BASE_URL: 'https://gateway.invalid',
      HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}`,
      CLAUDE_CODE_CLIENT_CERT: 'cert.pem',
      CLAUDE_CODE_CLIENT_KEY: 'key.pem',
    }
    const step = await job.step(
      capped(2, {
        env,
        inputs: { upload_artifact: false, claude_env: `NODE_EXTRA_CA_CERTS: ${job.workspace}/cert.pem` },
      }),
    )
    for (const each of [proxy, api]) each.close()
    expectVerdict(step, '')
    expect([...tunnels]).toEqual(['CONNECT gateway.invalid:443'])
  }))

describe('with a cap for its budget', () => {
  test.concurrent('what the cap has left is a hard limit', async () => {
    const spec = { inputs: { hard_budget: true, max_daily_cost_usd: 0.5 } }
    const step = await withLongAnswers(spec, () => [DONE, 100_000])
    expectVerdict(step, 'budget')
    expect(step.billed).toBeLessThanOrEqual(0.5)
    expect(step.findings[0].fix).toContain('`max_daily_cost_usd`')
  })

  test.concurrent('a pull request’s cap is no budget on a push', async () => {
    const step = await runStep({ inputs: { hard_budget: true, max_pull_request_cost_usd: 1 } })
    expectVerdict(step, 'setup')
    expect(step.findings[0].message).toContain('only on a pull request')
  })
})
