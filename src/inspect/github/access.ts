// What a read from GitHub needs of the step. It stands apart from the client, which is loaded only on demand.
import type { Config } from '../../config/config.js'
import type { StepContext } from '../inspect.js'

export interface Access {
  token?: string
  /** As `OWNER/NAME`. */
  repository: string
  halted: AbortSignal
  log(line: string): void
}

export function accessOf(
  { inputs }: Config,
  { host, halted, sink }: Pick<StepContext, 'host' | 'halted' | 'sink'>,
): Access {
  return { token: inputs.github_token, repository: host.env.GITHUB_REPOSITORY ?? '', halted, log: sink.log }
}
