import type { IncomingHttpHeaders, ServerResponse } from 'node:http'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { ConnectionOptions } from 'node:tls'
import { Agent, EnvHttpProxyAgent, type Dispatcher } from 'undici'

/** These describe one connection. A `location` would lead the CLI away from the meter. */
const NOT_PASSED =
  /^(host|connection|keep-alive|transfer-encoding|content-length|te|trailer|upgrade|expect|proxy-.*|location)$/

/** How the CLI would have reached the API. */
export interface Route {
  baseUrl: URL
  proxy?: string
  noProxy: string
  clientCertificate: Pick<ConnectionOptions, 'cert' | 'key' | 'passphrase'>
}

export interface Call {
  method: 'GET' | 'POST'
  /** With its query. */
  path: string
  headers: IncomingHttpHeaders
  signal: AbortSignal
}

/** The one API that requests are passed on to. */
export class Upstream {
  private readonly baseUrl: URL
  private readonly dispatcher: Dispatcher

  constructor({ baseUrl, proxy, noProxy, clientCertificate }: Route) {
    // The CLI keeps its own time, and its abort is passed on.
    const options = { connect: clientCertificate, headersTimeout: 0, bodyTimeout: 0 }
    const viaProxy = { httpProxy: proxy, httpsProxy: proxy, noProxy, proxyTunnel: false }
    this.baseUrl = baseUrl
    this.dispatcher = proxy ? new EnvHttpProxyAgent({ ...options, ...viaProxy }) : new Agent(options)
  }

  /** Until `onSending` is called there is no connection, and so nothing to bill. */
  send(
    { method, path, headers, signal }: Call,
    body?: Buffer,
    onSending?: () => void,
  ): Promise<Dispatcher.ResponseData> {
    function* sending(): Generator<Buffer | undefined> {
      onSending?.()
      yield body
    }
    return this.dispatcher.request({
      origin: this.baseUrl.origin,
      path: this.baseUrl.pathname.replace(/\/+$/, '') + path,
      method,
      headers: {
        ...passed(headers),
        'accept-encoding': 'identity',
        'content-length': body?.length.toString(),
      },
      body: body && Readable.from(sending()),
      signal,
    })
  }

  close(): Promise<void> {
    return this.dispatcher.destroy()
  }
}

/** Hands each chunk on as it comes, after `watcher` has seen it. A break on either side breaks the other. */
export async function relay(
  { statusCode, headers, body }: Dispatcher.ResponseData,
  response: ServerResponse,
  watcher?: { push(chunk: Buffer): void; end(): void },
): Promise<void> {
  response.writeHead(statusCode, passed(headers)).flushHeaders()
  if (watcher) body.on('data', (chunk: Buffer) => watcher.push(chunk)).on('end', () => watcher.end())
  await pipeline(body, response)
}

export function sendError(response: ServerResponse, status: number, type: string, message: string): void {
  response
    .writeHead(status, { 'content-type': 'application/json' })
    .end(JSON.stringify({ type: 'error', error: { type, message: `hard_budget: ${message}` } }))
}

function passed(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED.test(name)))
}
