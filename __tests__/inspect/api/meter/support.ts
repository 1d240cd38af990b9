import { listenOnLoopback } from '../../../../src/inspect/api/loopback.js'
import { startMeter } from '../../../../src/inspect/api/meter/endpoint.js'
import { PlaceholderKeys } from '../../../../src/inspect/api/meter/placeholder-keys.js'
import type { MeterFacts } from '../../../../src/checks/facts/meter.js'

export const KEY = 'sk-ant-api03-real-0123456789abcdef'
export const RATES = { input: 4e-6, output: 20e-6, cacheRead: 0.2e-6, cacheWrite5m: 5e-6, cacheWrite1h: 8e-6 }
export const TARIFF = {
  tiers: [{ fromPromptTokens: 0, rates: RATES }],
  searchUsd: 0.01,
  regionalFactor: 1.1,
  contextWindow: 200_000,
}

export const asking = (fields?) => ({
  model: 'opus',
  max_tokens: 128_000,
  messages: [{ role: 'user', content: 'Review this.' }],
  stream: true,
  ...fields,
})

export const event = (type, fields?) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`
export const opening = (usage?) =>
  event('message_start', { message: { usage: { input_tokens: 1000, output_tokens: 1, ...usage } } })
export const BLOCK = event('content_block_start', { content_block: { type: 'text', text: '' } })
export const ending = (output_tokens = 100, stop_reason = 'end_turn') =>
  event('message_delta', { delta: { stop_reason }, usage: { output_tokens } }) + event('message_stop')
export const streaming = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' })

/** A meter before an API on loopback, whose paid requests `answer` handles. `count` may take a token count over. */
export async function withMeter(
  {
    limitUsd = 10,
    counted = 1000,
    answer = (response) => streaming(response).end(opening() + ending()),
    ...more
  },
  use,
) {
  const received = []
  const api = await listenOnLoopback(async (request, response) => {
    const raw = Buffer.concat(await request.toArray()).toString()
    if (request.url?.includes('count_tokens'))
      return void (
        more.count?.(response, JSON.parse(raw)) ||
        response.writeHead(counted ? 200 : 404).end(JSON.stringify({ input_tokens: counted }))
      )
    const body = raw && JSON.parse(raw)
    received.push({ url: request.url, headers: request.headers, raw, body })
    await answer(response, body)
  })
  const facts: MeterFacts = {
    limitUsd,
    usage: { costUsd: 0, models: {} },
    lost: { count: 0, estimatedUsd: 0, heldUsd: 0 },
    shortened: [],
    refusedRoutes: [],
  }
  const placeholderKeys = new PlaceholderKeys()
  const placeholder = placeholderKeys.issue(KEY)
  const route = {
    baseUrl: new URL(`${api.url}/team/`),
    noProxy: '',
    tls: {},
    ...more.route?.(api.url),
  }
  const meter = await startMeter(route, placeholderKeys, {
    facts,
    onChange() {},
    tariffOf: more.tariffOf ?? (async () => TARIFF),
    expectedAtOnce: () => more.expectedAtOnce ?? 1,
  })
  const send = (body = asking(), { path = '/v1/messages?beta=true', headers = {}, ...init } = {}) =>
    fetch(meter.url + path, {
      method: 'POST',
      headers: { 'x-api-key': placeholder, ...headers },
      body: body && JSON.stringify(body),
      ...init,
    })
  /** The status, once the answer has been read to its end or has broken off. */
  const ask = async (body?, init?) => {
    const response = await send(body, init)
    await response.text().catch(() => {})
    return response.status
  }
  try {
    await use({ send, ask, facts, received, meter, api })
  } finally {
    await meter.close()
    api.close()
  }
  return facts
}
