// tsconfig.json maps `undici` to this file. `@actions/core` imports all of undici for a proxy agent that only
// `@actions/github` uses, and loading it slows the CLI's start. These are the two names that the toolkit takes.
import type * as Undici from 'undici/index.js'

export class ProxyAgent {
  readonly options: Undici.ProxyAgent.Options
  real: Undici.ProxyAgent | undefined

  constructor(options: Undici.ProxyAgent.Options) {
    this.options = options
  }
}

type Options = Omit<Undici.RequestInit, 'dispatcher'> & { dispatcher?: ProxyAgent }

export async function fetch(
  url: string,
  { dispatcher: proxy, ...options }: Options,
): Promise<Undici.Response> {
  const undici = await import('undici/index.js')
  return undici.fetch(url, {
    ...options,
    dispatcher: proxy && (proxy.real ??= new undici.ProxyAgent(proxy.options)),
  })
}
