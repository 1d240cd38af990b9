import { once } from 'node:events'
import { brotliCompressSync, gzipSync } from 'node:zlib'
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

  test('hands on an error with its headers, and counts no cost', async () => {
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
    expect(facts.lost.count).toBe(1)
  })

  test.each([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
  ])('reads an answer that comes as %s, and hands it on plain', async (encoding, compress) => {
    const answer = (response) =>
      response
        .writeHead(200, { 'content-type': 'text/event-stream', 'content-encoding': encoding })
        .end(compress(opening() + ending()))
    const facts = await withMeter({ answer }, async ({ send }) => {
      expect(await (await send()).text()).toBe(opening() + ending())
    })
    expect(facts).toMatchObject({ usage: { costUsd: 0.006 }, lost: { count: 0 } })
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

  test('says why the API cannot be reached, and counts no cost', async () => {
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

describe('counting the cost', () => {
  const written = { cache_creation_input_tokens: 3000 }
  const compaction = { type: 'compaction', input_tokens: 10_000, output_tokens: 1000 }
  test.each([
    [{}, 0.006],
    [{ cache_read_input_tokens: 10_000 }, 0.008],
    [written, 0.021],
    [{ ...written, cache_creation: { ephemeral_1h_input_tokens: 1000 } }, 0.024],
    [{ inference_geo: 'us', server_tool_use: { web_search_requests: 2 } }, 0.0266],
    [{ iterations: [compaction, { type: 'message', input_tokens: 1000, output_tokens: 100 }] }, 0.066],
    [{ input_tokens: 0, iterations: [compaction] }, 0.06],
  ])('prices %j', async (usage, costUsd) => {
    expect(await costOf({ answer: (response) => streaming(response).end(opening(usage) + ending()) })).toBe(
      costUsd,
    )
  })

  const forAnHour = { cache_control: { type: 'ephemeral', ttl: '1h' } }
  test.each([
    [forAnHour, written, 0.03],
    [
      forAnHour,
      { ...written, cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 0 } },
      0.03,
    ],
    [forAnHour, { ...written, cache_creation: { ephemeral_5m_input_tokens: 3000 } }, 0.021],
    [{ inference_geo: 'us' }, {}, 0.0066],
  ])('prices %j as it was asked for, unless %j says otherwise', async (fields, usage, costUsd) => {
    const answer = (response) => streaming(response).end(opening(usage) + ending())
    expect(await costOf({ answer }, asking(fields))).toBe(costUsd)
  })

  test.each([
    ['', null, 0],
    ['', 'cyber', 0],
    ['', 'bio', 0.00402],
    [BLOCK, 'cyber', 0.00402],
  ])('prices a refusal after %j in the category %s', async (content, category, costUsd) => {
    const delta = { stop_reason: 'refusal', stop_details: { category } }
    const end = event('message_delta', { delta, usage: { output_tokens: 0 } }) + event('message_stop')
    const answer = (response) => streaming(response).end(opening() + content + end)
    expect(await costOf({ answer })).toBe(costUsd)
  })

  test('prices an answer that is one JSON document', async () => {
    const answer = (response) =>
      response.end(JSON.stringify({ content: [], usage: { input_tokens: 1000, output_tokens: 100 } }))
    expect(await costOf({ answer }, asking({ stream: false }))).toBe(0.006)
  })

  test.each([
    ['fast', 0.01],
    ['standard', 0.006],
    [undefined, 0.01],
  ])('prices a fast request that was answered at %s speed', async (speed, costUsd) => {
    const fast = { ...TARIFF, tiers: [{ fromPromptTokens: 0, rates: { ...RATES, input: 8e-6 } }] }
    const tariffOf = async (_model, asked) => (asked ? fast : TARIFF)
    const answer = (response) => streaming(response).end(opening({ speed }) + ending())
    expect(await costOf({ tariffOf, answer }, asking({ speed: 'fast' }))).toBe(costUsd)
  })
})

describe('limiting', () => {
  const endless = (response, { max_tokens }) =>
    streaming(response).end(opening() + ending(max_tokens, 'max_tokens'))

  test('an answer that outgrows its share may go on with all that is left, and a second cut is a stop', () =>
    withMeter({ limitUsd: 2, answer: endless }, async ({ ask, received, facts }) => {
      await ask()
      expect([facts.shortened, facts.stop]).toEqual([['opus'], undefined])
      await ask()
      expect(received.map(({ body }) => body.max_tokens)).toEqual([44_848, 42_548])
      expect(facts.stop).toMatchObject({ kind: 'cut', askedTokens: 128_000, grantedTokens: 42_548 })
      expect(await ask(asking({ max_tokens: 1 }))).toBe(402)
    }))

  test.each([
    [5, [31_999]],
    [1, [11_060, 4000]],
  ])('on $%d, the thinking budgets of forty turns are %j', (limitUsd, budgets) => {
    const answer = (response) => streaming(response).end(opening() + ending(800))
    return withMeter({ limitUsd, answer }, async ({ ask, received }) => {
      const thinking = { type: 'enabled', budget_tokens: 31_999 }
      for (let turn = 0; turn < 40; turn++) await ask(asking({ max_tokens: 32_000, thinking }))
      expect([...new Set(received.map(({ body }) => body.thinking.budget_tokens))]).toEqual(budgets)
      expect(received.filter(({ body }) => body.thinking.budget_tokens >= body.max_tokens)).toEqual([])
    })
  })

  test('goes on once after a cut where the input had been reserved by its size', async () => {
    const facts = await withMeter({ limitUsd: 0.5, counted: 0, answer: endless }, async ({ ask }) => {
      const long = asking({ messages: [{ role: 'user', content: 'x'.repeat(50_000) }] })
      expect([await ask(long), await ask(long)]).toEqual([200, 200])
    })
    expect(facts.usage.costUsd).toBeGreaterThan(0.38)
    expect(facts.stop).toMatchObject({ kind: 'cut' })
  })

  test.each([
    [0.5, { thread: { type: 'continue' } }, 402, 'thread'],
    [2, { thread: { type: 'continue' } }, 200, undefined],
    [0.5, { thread: null, safeguards: [{ type: 'dangerous_tool_use' }], diagnostics: {} }, 200, undefined],
  ])(
    'on $%d, %j gets a %d: an unknown field needs a whole context window',
    (limitUsd, fields, status, field) =>
      withMeter({ limitUsd }, async ({ ask, facts }) => {
        expect([await ask(asking(fields)), facts.stop?.unknownField]).toEqual([status, field])
      }),
  )

  test('an answer that reaches the limit it asked for is no stop', async () => {
    const facts = await withMeter({ answer: endless }, ({ ask }) => ask())
    expect([facts.shortened, facts.stop]).toEqual([[], undefined])
  })

  test('refuses a request whose input does not fit', () =>
    withMeter({ limitUsd: 0.1, counted: 100_000 }, async ({ ask, received, facts }) => {
      expect([await ask(), received]).toEqual([402, []])
      expect(facts.stop).toMatchObject({
        kind: 'exhausted',
        leftUsd: expect.closeTo(0.075),
        leastUsd: expect.closeTo(0.4588),
      })
    }))

  test('allows as many searches as can be paid for', () =>
    withMeter({ limitUsd: 6 }, async ({ ask, received }) => {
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
    ['compaction', { compaction: { type: 'summarize' } }],
    [
      'web_fetch_20250910',
      {
        messages: [
          {
            content: [
              {
                type: 'tool_addition',
                tool: { type: 'tool_definition', definition: { type: 'web_fetch_20250910' } },
              },
            ],
          },
        ],
      },
    ],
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
