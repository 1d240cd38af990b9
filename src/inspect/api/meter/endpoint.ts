// The meter's HTTP server, which the CLI gets as its base URL.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { reasonOf } from '../../../primitives/errors.js'
import { parseOrUndefined } from '../../../primitives/json.js'
import { listenOnLoopback } from '../loopback.js'
import { Meter, type MeterOptions } from './meter.js'
import type { PlaceholderKeys } from './placeholder-keys.js'
import { isMessagesRequest } from './request.js'
import { relay, sendError, Upstream, type Call, type Route } from './upstream.js'

const FREE_ROUTE = /^(POST \/v1\/messages\/count_tokens|GET \/v1\/models(\/[\w.-]+)?)$/
const MOST_NAMED_ROUTES = 20

export interface MeteringEndpoint {
  url: string
  /** Aborts the requests in flight. Once it has resolved, the facts are final. */
  close(): Promise<void>
}

export async function startMeter(
  route: Route,
  placeholderKeys: PlaceholderKeys,
  options: MeterOptions,
): Promise<MeteringEndpoint> {
  const upstream = new Upstream(route)
  const meter = new Meter(upstream, options)
  const { refusedRoutes } = options.facts

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const headers = placeholderKeys.exchange(request.headers)
    if (!headers)
      return sendError(
        response,
        401,
        'authentication_error',
        'only this step’s placeholder credential is accepted',
      )
    const { pathname, search } = new URL(request.url ?? '', 'http://127.0.0.1')
    const name = `${request.method} ${pathname}`
    const gone = new AbortController()
    response.on('close', () => gone.abort())
    const call: Call = {
      method: request.method === 'GET' ? 'GET' : 'POST',
      path: pathname + search,
      headers,
      signal: gone.signal,
    }
    const body = call.method === 'POST' ? await buffer(request) : undefined

    if (FREE_ROUTE.test(name)) return relay(await upstream.send(call, body), response)
    if (name === 'POST /v1/messages') {
      const asked = parseOrUndefined(String(body))
      if (isMessagesRequest(asked)) return meter.pass(asked, call, response)
      return sendError(
        response,
        400,
        'invalid_request_error',
        'the body must be JSON with model, max_tokens and messages',
      )
    }
    if (!refusedRoutes.includes(name) && refusedRoutes.length < MOST_NAMED_ROUTES) refusedRoutes.push(name)
    sendError(response, 403, 'permission_error', `${name} cannot be metered`)
  }

  const endpoint = await listenOnLoopback((request, response) =>
    serve(request, response).catch((error: unknown) => {
      if (response.headersSent) throw error
      // A name with several addresses fails with one error for each, and no message of its own.
      const reason = reasonOf(error instanceof AggregateError ? error.errors[0] : error)
      sendError(response, 502, 'api_error', `no answer from ${route.baseUrl.host}: ${reason}`)
    }),
  )
  return {
    url: endpoint.url,
    async close() {
      endpoint.close()
      await upstream.close()
      await meter.settled()
    },
  }
}
