import type { IncomingHttpHeaders, ServerResponse } from 'node:http'
import { pipeline as connect, Readable, type Transform } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { ConnectionOptions } from 'node:tls'
import { createBrotliDecompress, createUnzip } from 'node:zlib'
import { Agent, EnvHttpProxyAgent, type Dispatcher } from 'undici'

/** Hop-by-hop headers. A `location` would lead the CLI away from the meter. */
const NOT_PASSED =
  /^(host|connection|keep-alive|transfer-encoding|content-length|te|trailer|upgrade|expect|proxy-.*|location)$/

const DECODERS = new Map<unknown, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
])

/** How the CLI would have reached the API. */
export interface Route {
  baseUrl: URL
  proxy?: string
  noProxy: string
  tls: Pick<ConnectionOptions, 'ca' | 'cert' | 'key' | 'passphrase'>
}

export interface Call {
  method: 'GET' | 'POST'
  /** With its query. */
  path: string
  headers: IncomingHttpHeaders
  signal: AbortSignal
}

export interface Answer {
  statusCode: number
  headers: IncomingHttpHeaders
  body: Readable
}

/** The one API that requests are passed on to. */
export class Upstream {
  private readonly baseUrl: URL
  private readonly dispatcher: Dispatcher

  constructor({ baseUrl, proxy, noProxy, tls }: Route) {
    // No timeouts here: the CLI has its own, and its abort is passed on.
    const options = { connect: tls, headersTimeout: 0, bodyTimeout: 0 }
    const viaProxy = {
      httpProxy: proxy,
      httpsProxy: proxy,
      noProxy,
      proxyTunnel: false,
      requestTls: tls,
      proxyTls: tls,
    }
    this.baseUrl = baseUrl
    this.dispatcher = proxy ? new EnvHttpProxyAgent({ ...options, ...viaProxy }) : new Agent(options)
  }

  /** Until `onSending` is called there is no connection, and so nothing to bill. */
  async send(
    { method, path, headers, signal }: Call,
    body?: Buffer,
    onSending?: () => void,
  ): Promise<Answer> {
    function* sending(): Generator<Buffer | undefined> {
      onSending?.()
      yield body
    }
    const answer = await this.dispatcher.request({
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
    return decompressed(answer)
  }

  close(): Promise<void> {
    return this.dispatcher.destroy()
  }
}

/** Some gateways ignore `accept-encoding`, and the meter has to read the answer. */
function decompressed(answer: Answer): Answer {
  const { 'content-encoding': encoding, ...headers } = answer.headers
  const decoder = DECODERS.get(encoding)?.()
  // A broken connection destroys the decoder too, so its reader gets the error.
  return decoder ? { ...answer, headers, body: connect(answer.body, decoder, () => {}) } : answer
}

/** Hands each chunk on as it comes. A break on either side breaks the other. */
export async function relay({ statusCode, headers, body }: Answer, response: ServerResponse): Promise<void> {
  response.writeHead(statusCode, passed(headers)).flushHeaders()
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
