import type { Config } from '../../config/config.js'
import type { Environment } from '../../config/credentials.js'
import { declaredSecrets } from '../../inspect/load/declared-secrets.js'
import { configuredServers } from '../../inspect/load/servers.js'
import type { Secret } from '../../primitives/redact/redactor.js'

/** For a step that ends before its CLI starts. */
export function secretsInFiles({ launch, directory }: Config, env: Environment): Secret[] {
  try {
    return launch
      ? declaredSecrets(launch, { cwd: directory, env }, configuredServers(launch, directory))
      : []
  } catch {
    // The inspection reads the same files, and reports what is wrong with them.
    return []
  }
}
