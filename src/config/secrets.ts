// Which values count as secrets.
import { entriesOf, isObject } from '../base/json.js'
import type { Environment } from './credentials.js'
import type { RawInputs } from './inputs.js'
import { splitLines } from './values.js'

/** Shorter values would match ordinary text all over the transcript. */
export const SHORTEST_SECRET = 4
const SHORTEST_GUESSED_SECRET = 6

const SECRET_NAME =
  /(^|[_-])(\w*TOKEN|\w*SECRETS?|\w*PASSWORD|PASSWD|(?<=_)PWD|PASS|PASSPHRASE|PAT|CREDENTIALS?|AUTH|AUTHORIZATION|COOKIE|APIKEY|(?<!(CACHE|PUBLIC|SORT|PRIMARY|PARTITION|PROJECT)[_-])KEY|WEBHOOK|WEBHOOK_URL|CONNECTION_STRING)(_(\d+|B64|BASE64|JSON|BEDROCK|VALUE))?$|^(SECRET|PASSWORD)_(?!.*(FILE|PATH|DIR|NAME|ID|ARN|URL|LENGTH)$)/i
const PASSWORD_NAME = /PASS|SECRET/i
const SWITCH = /^(true|false|enabled|disabled|default|required|optional|undefined|always|\$\{.*\})$/i
/** Replacing one of these would leave a transcript that cannot be replayed. */
const STREAM_WORDS =
  'assistant connected content message result session_id status subtype success system tool_use'
const FILE_PATH = /^(\/(home|tmp|run|var|etc|opt|root|usr|Users|github|__w)\/|\.{1,2}\/|~\/|[A-Z]:\\)/
const URL_USER = /\b[a-z][a-z\d+.-]{0,20}:\/\/(?:[^\s/:@]*:([^\s/@]+)|([^\s/:@]{20,}))@/gi

function looksSecret(name: string, value: string): boolean {
  if (!SECRET_NAME.test(name) || value.length < SHORTEST_GUESSED_SECRET) return false
  const isQuantity = /^\d{1,9}$/.test(value) && !PASSWORD_NAME.test(name)
  return !isQuantity && !SWITCH.test(value) && !FILE_PATH.test(value) && !STREAM_WORDS.includes(value)
}

function passwordsInUrls(text: string): string[] {
  return [...text.matchAll(URL_USER)]
    .map(([, password, token]) => password ?? token ?? '')
    .filter((secret) => secret.length >= SHORTEST_GUESSED_SECRET && !SWITCH.test(secret))
}

/** The secrets among environment variables or HTTP headers. */
export function secretsAmong(named: unknown): string[] {
  return entriesOf(named).flatMap(([name, given]) => {
    if (typeof given !== 'string') return []
    const value = given.trim().replace(/^(Bearer|Basic|Token) +/i, '')
    return looksSecret(name, value) ? [value] : passwordsInUrls(value)
  })
}

/** What the inputs themselves call secret. */
export function namedSecrets(raw: RawInputs): string[] {
  const credentials = [raw.anthropic_api_key, raw.claude_code_oauth_token, raw.github_token]
  return [...credentials, raw.redact]
    .flatMap((value) => splitLines(value ?? ''))
    .filter((line) => line.length >= SHORTEST_SECRET)
}

export function secretsOfStep(raw: RawInputs, env: Environment): string[] {
  const headers = splitLines(env.ANTHROPIC_CUSTOM_HEADERS ?? '').map((line) => line.split(/:(.*)/, 2))
  return [
    ...namedSecrets(raw),
    ...secretsAmong(env),
    ...secretsAmong(Object.fromEntries(headers)),
    ...passwordsInUrls(raw.plugin_marketplaces ?? ''),
  ]
}

/** The secrets in a settings document or an MCP server's entry, with `${VAR}` looked up. */
export function secretsOfEntry(entry: unknown, env: Environment): string[] {
  if (!isObject(entry)) return []
  const named = [...entriesOf(entry.env), ...entriesOf(entry.headers), ['url', entry.url] as const]
  return named.flatMap(([name, value]) => {
    const text = typeof value === 'string' ? value : ''
    const expanded = text.replace(/\$\{(\w+)(:-[^}]*)?\}/g, (all, variable: string) => env[variable] ?? all)
    return secretsAmong({ [name]: expanded })
  })
}
