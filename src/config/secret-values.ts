// Which values count as secrets, going by their names and their form.
import { unescape } from 'node:querystring'
import { entriesOf, parseOrUndefined } from '../primitives/json.js'
import type { Secret } from '../primitives/redact/redactor.js'
import { splitLines } from './values.js'

const SHORTEST_GUESSED_SECRET = 6

const SECRET_NAME =
  /(^|[_-])(\w*TOKEN|\w*SECRETS?|\w*PASSWORD|PASSWD|(?<=_)PWD|PASS|PASSPHRASE|PAT|CREDENTIALS?|AUTH|AUTHORIZATION|COOKIE|APIKEY|(?<!(CACHE|PUBLIC|SORT|PRIMARY|PARTITION|PROJECT)[_-])KEY|WEBHOOK|WEBHOOK_URL|CONNECTION_STRING)(_(\d+|B64|BASE64|JSON|BEDROCK|VALUE))?$|^(SECRET|PASSWORD)_(?!.*(FILE|PATH|DIR|NAME|ID|ARN|URL|LENGTH)$)/i
const PASSWORD_NAME = /PASS|SECRET/i
const SWITCH = /^(true|false|enabled|disabled|default|required|optional|undefined|always|\$\{.*\})$/i
/** Replacing one of these would leave a transcript that cannot be replayed. */
const STREAM_WORDS =
  'assistant connected content message result session_id status subtype success system tool_use'
const FILE_PATH = /^(\/(home|tmp|run|var|etc|opt|root|usr|Users|github|__w)\/|\.{1,2}\/|~\/|[A-Z]:\\)/
const SCHEME = /^(Bearer|Basic|Token) +/i
const URL_USER = /\b[a-z][a-z\d+.-]{0,20}:\/\/(?:[^\s/:@"]*:([^\s/"]+)|([^\s/:@"]{20,}))@/gi
/** `"name": "value"`. It is found without parsing, so also in a document that is refused. */
const QUOTED_FIELD = /(["'])([\w.-]{1,80})\1\s*:\s*(?:("(?:\\.|[^"\\])*")|'([^']*)')/g
/** `name=value` in a query, a connection string or a list of flags. */
const PARAMETER = /(?:^|[?&]|; ?|(?<!\S)-[-D])([\w.-]{1,80})=([^\s;&"']+)/g

function looksSecret(name: string, value: string): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|\./g, '_')
  if (!SECRET_NAME.test(words) || value.length < SHORTEST_GUESSED_SECRET) return false
  const isQuantity = /^\d{1,9}$/.test(value) && !PASSWORD_NAME.test(name)
  return !isQuantity && !SWITCH.test(value) && !FILE_PATH.test(value) && !STREAM_WORDS.includes(value)
}

/** The secrets among environment variables or HTTP headers. */
export function secretsAmong(named: unknown): Secret[] {
  return entriesOf(named).flatMap(([label, given]) => {
    if (typeof given !== 'string' && typeof given !== 'number') return []
    return labelled(label, secretValues(label, String(given)))
  })
}

export function labelled(label: string, values: string[]): Secret[] {
  return [...new Set(values)].map((value) => ({ value, label }))
}

function secretValues(name: string, given: string): string[] {
  if (/HEADERS$/i.test(name) && given.includes(': ')) return splitLines(given).flatMap(secretsOfHeader)
  const value = given.trim().replace(SCHEME, '')
  if (looksSecret(name, value)) return [value, ...partsOfCredential(value)]
  // Our own inputs are read one by one, and a longer text is more likely prose or code.
  if (name.startsWith('INPUT_')) return passwordsInUrls(value)
  if (/^[{[]/.test(value))
    return [...passwordsInUrls(value), ...secretFields(value).map((field) => field.value)]
  return [...passwordsInUrls(value), ...(value.includes('\n') ? [] : secretParameters(value, false))]
}

export function secretsOfHeader(line: string): string[] {
  const [, name, value] = /^([\w-]+):\s*(?!\/\/)(.+)/.exec(line) ?? []
  return name && value ? secretValues(name, value) : []
}

/** What a program takes out of a credential, and may print alone. */
export function partsOfCredential(credential: string): string[] {
  const decoded = /^[\w+/=\s-]+$/.test(credential) ? Buffer.from(credential, 'base64').toString() : ''
  const text = /^[ -~\s]+$/.test(decoded) ? decoded : credential
  const [, password = ''] = /^[\w.@-]+:(?!\/\/)(\S+)$/.exec(text) ?? []
  return [
    ...[password].filter((each) => looksSecret('password', each)),
    ...passwordsInUrls(text),
    ...secretFields(text, true).map(({ value }) => value),
    ...splitLines(text).flatMap((line) => secretParameters(line, true)),
  ]
}

/** Outside a credential, a plain `key` is mostly the name of something. */
const countsAsName = (name: string, isCredential: boolean): boolean => isCredential || !/^key$/i.test(name)

export function secretFields(text: string, isCredential = false): Secret[] {
  return [...text.matchAll(QUOTED_FIELD)].flatMap(([, , name = '', json = '', plain]) =>
    countsAsName(name, isCredential) ? secretsAmong({ [name]: plain ?? parseOrUndefined(json) }) : [],
  )
}

function secretParameters(text: string, isCredential: boolean): string[] {
  return [...text.matchAll(PARAMETER)]
    .filter(([, name = '']) => countsAsName(name, isCredential || text.includes('://')))
    .flatMap(([, name = '', value = '']) => (looksSecret(name, value) ? withDecoded(value) : []))
}

export function passwordsInUrls(text: string): string[] {
  return [...text.matchAll(URL_USER)]
    .flatMap(([, password, token]) => withDecoded(password ?? token ?? ''))
    .filter((secret) => secret.length >= SHORTEST_GUESSED_SECRET && !SWITCH.test(secret))
}

function withDecoded(value: string): string[] {
  return [value, unescape(value)].filter((each) => each.length >= SHORTEST_GUESSED_SECRET)
}
