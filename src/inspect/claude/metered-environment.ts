// Splits the CLI's environment: the meter gets the secrets and the way to the API, the CLI gets the meter.
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { rootCertificates } from 'node:tls'
import type { Environment } from '../../config/credentials.js'
import { CREDENTIAL_VARIABLES, holdsKey, keysOf } from '../../config/hard-budget.js'
import { reasonOf, SetupError } from '../../primitives/errors.js'
import { code } from '../../primitives/phrases.js'
import type { PlaceholderKeys } from '../api/meter/placeholder-keys.js'
import type { Route } from '../api/meter/upstream.js'

const DEFAULT_BASE_URL = 'https://api.anthropic.com'
/** In the CLI's order. It uses the first for every address, whatever its scheme. */
const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY', 'all_proxy', 'ALL_PROXY']
/** The meter reads the first, and neither is a secret. */
const PLAIN_HEADER = /^(content-type|anthropic-beta)$/i

export function routeOf(env: Environment, directory: string): Route {
  const proxyVariable = PROXY_VARIABLES.find((name) => env[name]?.trim())
  const baseUrl = addressIn('ANTHROPIC_BASE_URL', env.ANTHROPIC_BASE_URL?.trim() || DEFAULT_BASE_URL)
  if (baseUrl.username || baseUrl.password)
    throw cannotUse(
      'ANTHROPIC_BASE_URL',
      'it holds a user name',
      'Send the login in `ANTHROPIC_CUSTOM_HEADERS`.',
    )
  const read = (name: string): Buffer | undefined => {
    try {
      return env[name] ? readFileSync(path.resolve(directory, env[name])) : undefined
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code ?? reasonOf(error)
      throw cannotUse(name, `the file cannot be read (${cause})`, 'Give the path of a PEM file.')
    }
  }
  // Node and the CLI pass over a missing file of authorities, so an image may name one in vain.
  const authorities = existsSync(path.resolve(directory, env.NODE_EXTRA_CA_CERTS ?? ''))
    ? read('NODE_EXTRA_CA_CERTS')
    : undefined
  return {
    baseUrl,
    proxy: proxyVariable && addressIn(proxyVariable, env[proxyVariable]?.trim() ?? '').href,
    noProxy: noProxyOf(env),
    tls: {
      ca: authorities && [...rootCertificates, authorities],
      cert: read('CLAUDE_CODE_CLIENT_CERT'),
      key: read('CLAUDE_CODE_CLIENT_KEY'),
      passphrase: env.CLAUDE_CODE_CLIENT_KEY_PASSPHRASE,
    },
  }
}

export function behindMeter(
  env: Environment,
  meterUrl: string,
  placeholderKeys: PlaceholderKeys,
): Environment {
  const forKey = new Map(keysOf(env).map((key) => [key, placeholderKeys.issue(key)]))
  // A copy of the key under another name still works, through the meter. Another key would not be metered.
  const withoutKeys = (value: string): string | undefined => {
    const others = [...forKey.keys()].reduce((rest, key) => rest.replaceAll(key, ''), value)
    if (holdsKey(others, {})) return undefined
    return [...forKey].reduce((text, [key, placeholder]) => text.replaceAll(key, placeholder), value)
  }
  const metered: Environment = Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value && withoutKeys(value)]),
  )
  for (const name of CREDENTIAL_VARIABLES) {
    const key = env[name]?.trim()
    metered[name] = key ? (forKey.get(key) ?? placeholderKeys.issue(key)) : undefined
  }
  // A gateway's own key often travels in one of these.
  metered.ANTHROPIC_CUSTOM_HEADERS = env.ANTHROPIC_CUSTOM_HEADERS?.replace(
    /^([^:\r\n]+):[ \t]*(\S.*)$/gm,
    (line, name: string, value: string) =>
      PLAIN_HEADER.test(name.trim()) ? line : `${name}: ${placeholderKeys.issue(value.trim())}`,
  )
  const bypassed = noProxyOf(env)
  const noProxy =
    bypassed === '*' ? bypassed : [bypassed, new URL(meterUrl).hostname].filter(Boolean).join(',')
  return {
    ...metered,
    ...featuresKept(env),
    // The server would run a second model, at a cost that no request limits.
    CLAUDE_CODE_DISABLE_ADVISOR_TOOL: '1',
    ANTHROPIC_BASE_URL: meterUrl,
    NO_PROXY: noProxy,
    no_proxy: noProxy,
  }
}

/** Keeps on what the CLI would turn off because of the meter, unless the step has its own say. */
function featuresKept(env: Environment): Environment {
  const hasGateway = !(env.ANTHROPIC_BASE_URL?.trim() || DEFAULT_BASE_URL).startsWith(DEFAULT_BASE_URL)
  return {
    // The CLI's check of fast mode bypasses the meter, and fails with the placeholder key. The API still decides.
    CLAUDE_CODE_SKIP_FAST_MODE_NETWORK_ERRORS: env.CLAUDE_CODE_SKIP_FAST_MODE_NETWORK_ERRORS || '1',
    CLAUDE_CODE_PROPAGATE_TRACEPARENT:
      env.CLAUDE_CODE_PROPAGATE_TRACEPARENT || (hasGateway ? undefined : '1'),
  }
}

function noProxyOf(env: Environment): string {
  return (env.no_proxy || env.NO_PROXY || '').trim()
}

function addressIn(variable: string, text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url
  throw cannotUse(variable, 'it is not an HTTP address', 'Start it with `https://` or `http://`.')
}

function cannotUse(variable: string, cause: string, fix: string): SetupError {
  return new SetupError('input', {
    subject: variable,
    title: `\`hard_budget\` cannot use ${code(variable)}`,
    cause,
    fix,
  })
}
