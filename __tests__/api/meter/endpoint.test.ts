import { once } from 'node:events'
import { describe, expect, test } from '@jest/globals'
import { asking, BLOCK, ending, event, KEY, opening, RATES, streaming, TARIFF, withMeter } from './support.js'

const SEARCH = { type: 'web_search_20250305', name: 'web_search', max_uses: 8 }
const costOf = async (setUp, body?) => (await withMeter(setUp, ({ ask }) => ask(body))).usage.costUsd

describe('passing on', () => {
  test('sends the request as it came, with the real key, below the base address', () =>
    withMeter({}, async ({ ask, received }) => {
      await ask(asking(), { headers: { 'anthropic-beta': 'one,two' } })
      expect(received).toMatchObject([
        {
          url: '/team/v1/messages?beta=true',
          raw: JSON.stringify(asking()),
          headers: { 'x-api-key': KEY, 'anthropic-beta': 'one,two' },
        },
      ])
    }))

  test('hands on an error with its headers, and books nothing', async () => {
    const answer = (response) =>
      response.writeHead(429, { 'retry-after': '7', 'request-id': 'req_1' }).end('slow down')
    const facts = await withMeter({ answer }, async ({ send }) => {
      const response = await send()
      expect([response.status, await response.text()]).toEqual([429, 'slow down'])
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'retry-after': '7',
        'request-id': 'req_1',
      })
    })
    expect(facts.usage.costUsd).toBe(0)
  })

  test('streams before the answer has ended, and passes an abort on', async () => {
    let closed
    const answer = (response) => {
      closed = once(response, 'close')
      streaming(response).write(opening())
    }
    const facts = await withMeter({ answer }, async ({ send }) => {
      const reader = (await send()).body.getReader()
      expect(Buffer.from((await reader.read()).value).toString()).toBe(opening())
      await reader.cancel()
      await closed
    })
    expect(facts.unsettled.count).toBe(1)
  })

  test('does not lead the client elsewhere', () =>
    withMeter(
      { answer: (response) => response.writeHead(307, { location: '/other' }).end() },
      async ({ ask, received }) => {
        expect(await ask()).toBe(307)
        expect(received).toHaveLength(1)
      },
    ))

  test.each([
    ['', 'http://gateway.invalid/v1/messages?beta=true'],
    ['127.0.0.1', '/v1/messages?beta=true'],
  ])('goes through the proxy, unless NO_PROXY is %j', (noProxy, url) => {
    const route = (api) => ({
      proxy: api,
      noProxy,
      baseUrl: new URL(noProxy ? api : 'http://gateway.invalid'),
    })
    return withMeter({ route }, async ({ ask, received }) => {
      expect(await ask()).toBe(200)
      expect(received[0].url).toBe(url)
    })
  })

  test('says why the API cannot be reached, and books nothing', async () => {
    const facts = await withMeter({}, async ({ send, api }) => {
      api.close()
      const response = await send()
      expect([response.status, await response.text()]).toEqual([502, expect.stringContaining('ECONNREFUSED')])
    })
    expect(facts.usage.costUsd).toBe(0)
  })

  test.each(['', 'wrong', KEY])('turns down the credential %j', (key) =>
    withMeter({}, async ({ ask, received }) => {
      expect(await ask(asking(), { headers: { 'x-api-key': key } })).toBe(401)
      expect(received).toEqual([])
    }),
  )

  test('passes on free routes and names the others', () =>
    withMeter({}, async ({ ask, received, facts }) => {
      expect(await ask(asking(), { path: '/v1/messages/count_tokens' })).toBe(200)
      expect(await ask(null, { path: '/v1/models', method: 'GET' })).toBe(200)
      expect(await ask(asking(), { path: '/v1/messages/batches' })).toBe(403)
      expect(await ask({ model: 'opus', messages: [] })).toBe(400)
      expect(received.map(({ url }) => url)).toEqual(['/team/v1/models'])
      expect(facts).toMatchObject({ refusedRoutes: ['POST /v1/messages/batches'], usage: { costUsd: 0 } })
    }))
})

describe('booking', () => {
  const written = { cache_creation_input_tokens: 3000 }
  test.each([
    [{}, 0.006],
    [{ cache_read_input_tokens: 10_000 }, 0.008],
    [written, 0.021],
    [{ ...written, cache_creation: { ephemeral_1h_input_tokens: 1000 } }, 0.024],
    [{ inference_geo: 'us', server_tool_use: { web_search_requests: 2 } }, 0.0266],
  ])('prices %j', async (usage, costUsd) => {
    expect(await costOf({ answer: (response) => streaming(response).end(opening(usage) + ending()) })).toBe(
      costUsd,
    )
  })

  test('prices an answer that is one JSON document', async () => {
    const answer = (response) =>
      response.end(JSON.stringify({ content: [], usage: { input_tokens: 1000, output_tokens: 100 } }))
    expect(await costOf({ answer }, asking({ stream: false }))).toBe(0.006)
  })

  test.each([
    ['fast', 0.01],
    ['standard', 0.006],
  ])('prices a fast request that was answered at %s speed', async (speed, costUsd) => {
    const fast = { ...TARIFF, tiers: [{ fromPromptTokens: 0, rates: { ...RATES, input: 8e-6 } }] }
    const tariffOf = async (_model, asked) => (asked ? fast : TARIFF)
    const answer = (response) => streaming(response).end(opening({ speed }) + ending())
    expect(await costOf({ tariffOf, answer }, asking({ speed: 'fast' }))).toBe(costUsd)
  })

  // 2,020 tokens in and 1,000 out, at regional prices.
  const [INPUT_USD, WORST_USD] = [0.008888, 0.030888]
  test.each([
    [
      'breaks off',
      (response) => streaming(response).write(opening() + BLOCK, () => response.destroy()),
      WORST_USD,
    ],
    ['never starts', (response) => response.destroy(), WORST_USD],
    [
      'ends without usage',
      (response) => streaming(response).end(opening() + event('message_stop')),
      WORST_USD,
    ],
    [
      'reports zeros',
      (response) => streaming(response).end(opening({ input_tokens: 0 }) + ending(0)),
      WORST_USD,
    ],
    ['fails half-way', (response) => streaming(response).end(opening() + BLOCK + event('error')), WORST_USD],
    [
      'fails before any content',
      (response) => streaming(response).end(opening() + event('error')),
      INPUT_USD,
    ],
    ['times out at a gateway', (response) => response.writeHead(504).end(), WORST_USD],
  ])('counts an answer that %s at its reservation', async (_name, answer, costUsd) => {
    const facts = await withMeter({ answer }, ({ ask }) => ask(asking({ max_tokens: 1000 })))
    expect(facts).toMatchObject({ usage: { costUsd }, unsettled: { count: 1, costUsd } })
  })
})

describe('limiting', () => {
  const endless = (response, { max_tokens }) =>
    streaming(response).end(opening() + ending(max_tokens, 'max_tokens'))

  test('lowers the answer and the thinking, and stops once an answer has used all that was left', () =>
    withMeter({ limitUsd: 0.5, answer: endless }, async ({ ask, received, facts }) => {
      await ask(asking({ max_tokens: 32_000, thinking: { type: 'enabled', budget_tokens: 31_999 } }))
      expect(received[0].body).toMatchObject({ max_tokens: 22_323, thinking: { budget_tokens: 22_322 } })
      expect(facts.stop).toMatchObject({ kind: 'cut', askedTokens: 32_000, grantedTokens: 22_323 })
      expect(await ask(asking({ max_tokens: 1 }))).toBe(402)
    }))

  test('an answer that outgrows its share goes on with all that is left', () =>
    withMeter({ limitUsd: 3, answer: endless, expectedAtOnce: 8 }, async ({ ask, received, facts }) => {
      await ask()
      expect([facts.shortened, facts.stop]).toEqual([['opus'], undefined])
      await ask()
      expect(received.map(({ body }) => body.max_tokens)).toEqual([32_000, 117_396])
    }))

  test('goes on after a cut where the input had been reserved by its size', async () => {
    const facts = await withMeter({ limitUsd: 0.5, counted: 0, answer: endless }, async ({ ask }) => {
      const long = asking({ messages: [{ role: 'user', content: 'x'.repeat(50_000) }] })
      expect([await ask(long), await ask(long), await ask(long)]).toEqual([200, 200, 402])
    })
    expect(facts.usage.costUsd).toBeGreaterThan(0.49)
  })

  test('an answer that reaches the limit it asked for is no stop', async () => {
    const facts = await withMeter({ answer: endless }, ({ ask }) => ask())
    expect([facts.shortened, facts.stop]).toEqual([[], undefined])
  })

  test('refuses a request whose input does not fit', () =>
    withMeter({ limitUsd: 0.1, counted: 100_000 }, async ({ ask, received, facts }) => {
      expect([await ask(), received]).toEqual([402, []])
      expect(facts.stop).toMatchObject({ kind: 'exhausted', leftUsd: 0.1, leastUsd: expect.closeTo(0.4588) })
    }))

  test('allows as many searches as can be paid for', () =>
    withMeter({ limitUsd: 3 }, async ({ ask, received }) => {
      await ask(asking({ tools: [SEARCH] }))
      expect(received[0].body.tools).toEqual([{ ...SEARCH, max_uses: 2 }])
    }))

  const document = (source) => ({ messages: [{ role: 'user', content: [{ type: 'document', source }] }] })
  test.each([
    ['web_search_20250305', { tools: [{ ...SEARCH, max_uses: undefined }] }],
    ['web_fetch_20250910', { tools: [{ type: 'web_fetch_20250910' }] }],
    ['advisor_20260301', { tools: [{ name: 'Read' }, { type: 'advisor_20260301' }] }],
    ['mcp_servers', { mcp_servers: [{}] }],
    ['fallbacks', { fallbacks: 'default' }],
    ['compact_20260112', { context_management: { edits: [{ type: 'compact_20260112' }] } }],
    ['document by URL', document({ type: 'url', url: 'https://example.com/a.pdf' })],
    ['document without count_tokens', document({ type: 'base64', data: 'JVBERi0=' })],
  ])('refuses %s by name', (feature, fields) =>
    withMeter({ counted: 0 }, async ({ ask, received, facts }) => {
      expect([await ask(asking(fields)), received]).toEqual([402, []])
      expect(facts.stop).toEqual({ kind: 'unbounded', model: 'opus', feature })
    }),
  )

  test.each([
    [async () => undefined, undefined],
    [() => Promise.reject(new Error('it ended')), 'it ended'],
  ])('refuses a model without a price (%#)', (tariffOf, failure) =>
    withMeter({ tariffOf }, async ({ ask, received, facts }) => {
      expect([await ask(), received]).toEqual([402, []])
      expect(facts.stop).toEqual({ kind: 'unpriced', model: 'opus', failure })
    }),
  )
})
