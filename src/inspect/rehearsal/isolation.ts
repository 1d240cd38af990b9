// Keeps a rehearsal from every model but the scripted one, from the step's credentials and from the real shell.
import type { Environment } from '../../config/credentials.js'
import { entriesOf, isObject, type JsonObject } from '../../primitives/json.js'
import { withoutModelAccess } from '../claude/environment.js'

export interface Isolation {
  env: Environment
  /** Settings outrank the environment, so where they name an endpoint or a credential, these overrule them. */
  overrides?: JsonObject
}

export function isolate(
  env: Environment,
  settings: unknown[],
  url: string,
  shell: string,
  placeholders?: Environment,
): Isolation {
  const fromSettings = variablesIn(settings)
  const known = { ...env, ...fromSettings }
  const direct = new Set(['127.0.0.1', ...[known.NO_PROXY, known.no_proxy].join().split(/[\s,]+/)])
  const noProxy = direct.has('*') ? '*' : [...direct].filter(Boolean).join()
  const ours: Environment = {
    ...placeholders,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'headless-gate-rehearsal',
    ANTHROPIC_UNIX_SOCKET: '',
    NO_PROXY: noProxy,
    no_proxy: noProxy,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_ENABLE_TELEMETRY: '0',
    DISABLE_AUTO_COMPACT: '1',
    CLAUDE_CODE_SHELL: shell,
  }
  const harmless = withoutModelAccess(fromSettings)
  const overruled = Object.entries(fromSettings).flatMap(([name, value]) => {
    const wanted = ours[name] ?? ours[name.toUpperCase()] ?? harmless[name] ?? ''
    return wanted === value ? [] : [[name, wanted]]
  })
  const isolated = { ...withoutModelAccess(env), ...ours }
  if (overruled.length === 0 && !settings.some((each) => isObject(each) && each.apiKeyHelper))
    return { env: isolated }
  return {
    // The overrides do not reach a `claude` that a hook starts, and are lost if the CLI rejects their file.
    env: { ...isolated, CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST: '1' },
    overrides: { env: Object.fromEntries(overruled), apiKeyHelper: '' },
  }
}

export function variablesIn(settings: unknown[]): Environment {
  const entries = settings.filter(isObject).flatMap(({ env }) => entriesOf(env))
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]))
}
