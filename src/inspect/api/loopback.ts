import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'

export interface Endpoint {
  url: string
  /** Also ends the connections that are open. */
  close(): void
}

/** Serves on a free port that only this machine can reach. */
export async function listenOnLoopback(
  handler: (request: IncomingMessage, response: ServerResponse) => Promise<void>,
): Promise<Endpoint> {
  // A model's answer can take many minutes, and the CLI keeps its connection between turns.
  const noTimeouts = { requestTimeout: 0, headersTimeout: 0, keepAliveTimeout: 0 }
  const server = createServer(noTimeouts, (request, response) => {
    handler(request, response).catch(() => response.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  }
}
