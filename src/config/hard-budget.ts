// What has to be true before a hard budget can be enforced.
import { SetupError } from '../primitives/errors.js'
import type { Finding, Place } from '../primitives/finding.js'
import { entriesOf, isObject } from '../primitives/json.js'
import { code } from '../primitives/phrases.js'
import { readJsonFile, type JsonPath } from '../project/json-file.js'
import type { Environment } from './credentials.js'
import type { RawInputs } from './inputs.js'
import { loadedSettingsPaths, type Launch } from './launch.js'

const CAPS = ['max_daily_cost_usd', 'max_pull_request_cost_usd'] as const

export const CREDENTIAL_VARIABLES = ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN']

const PROVIDER_SWITCH = /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|GATEWAY|ANTHROPIC_\w+)$/i
/** Each gives the CLI a route to the API, or a credential, that does not pass through the meter. */
const UNMETERED =
  /^(ANTHROPIC_(UNIX_SOCKET|PROFILE|FEDERATION_RULE_ID)|CLAUDE_CODE_(\w+_FILE_DESCRIPTOR|OAUTH_REFRESH_TOKEN))$/i
/** The meter takes these from the step's environment, and a value in settings would override its own. */
const TAKEN_OVER = new RegExp(
  `^(${CREDENTIAL_VARIABLES.join('|')}|ANTHROPIC_(BASE_URL|CUSTOM_HEADERS)|(HTTPS?|ALL|NO)_PROXY` +
    '|CLAUDE_CODE_CLIENT_(CERT|KEY))$',
  'i',
)

const USE_THE_API =
  'Use an API key, an OAuth token or a gateway in `ANTHROPIC_BASE_URL`, or remove `hard_budget`.'

export function requireBudget(raw: RawInputs, maxCostUsd: number | undefined): void {
  if (maxCostUsd !== undefined || (['max_cost_usd', ...CAPS] as const).some((name) => raw[name]?.trim()))
    return
  throw new SetupError('input', {
    subject: 'hard_budget',
    title: 'Input `hard_budget` needs a budget',
    fix: `Set \`max_cost_usd\`, ${CAPS.map(code).join(' or ')}.`,
  })
}

/** Throws unless every model call of this launch can be made to pass the meter. */
export function requireMeterable(launch: Launch, directory: string, jobEnv: Environment): void {
  if (!launch.credentials) return
  const env = { ...jobEnv, ...launch.credentials.variables }
  const documents = loadedSettingsPaths(launch, directory).flatMap((file) => readJsonFile(file) ?? [])
  const findings = [
    ...Object.keys(env)
      .filter((name) => isUnmetered(name, env[name]))
      .map((name) => unmetered(name)),
    ...[...documents, ...launch.settings].flatMap((document) =>
      detoursIn(document.value, env, (place) => document.placeOf(place)),
    ),
  ]
  if (findings.length > 0) throw new SetupError('input', ...findings)
}

/** What in these settings would take the CLI around the meter, or hand it a real key. */
export function detoursIn(
  settings: unknown,
  env: Environment,
  placeOf: (place: JsonPath) => Place | undefined = () => undefined,
): Finding[] {
  if (!isObject(settings)) return []
  const inSettings = (name: string, place: JsonPath, fix: string): Finding => ({
    subject: name,
    title: `\`hard_budget\` does not work with ${code(name)} in the settings`,
    cause:
      'requests must go through this step’s metering proxy with its own credentials, and the setting would override that',
    fix,
    at: placeOf(place),
  })
  const findings = entriesOf(settings.env).flatMap(([name, given]) => {
    const value = String(given)
    if (isUnmetered(name, value)) return [unmetered(name, placeOf(['env', name]))]
    if (!TAKEN_OVER.test(name) && !holdsKey(value, env)) return []
    return [
      inSettings(
        name,
        ['env', name],
        `Remove ${code(name)} there. If it is needed, set it in the step’s \`env\`.`,
      ),
    ]
  })
  const helperFix = 'Remove it, fetch the key in an earlier step, and pass it as `anthropic_api_key`.'
  return settings.apiKeyHelper
    ? [...findings, inSettings('apiKeyHelper', ['apiKeyHelper'], helperFix)]
    : findings
}

/** The step's credentials, but for a placeholder so short that it could be part of any text. */
export function keysOf(env: Environment): string[] {
  return CREDENTIAL_VARIABLES.map((name) => env[name]?.trim() ?? '').filter((key) => key.length > 8)
}

export function holdsKey(value: string, env: Environment): boolean {
  return /\bsk-ant-[a-z]+\d\d-[\w-]{16}/.test(value) || keysOf(env).some((key) => value.includes(key))
}

function isUnmetered(name: string, value = ''): boolean {
  return PROVIDER_SWITCH.test(name)
    ? /^(1|true|yes|on)$/i.test(value.trim())
    : UNMETERED.test(name) && value !== ''
}

function unmetered(name: string, at?: Place): Finding {
  const [, provider] = /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY)$/i.exec(name) ?? []
  let what = code(name)
  if (provider) what = `${code(`use_${provider.toLowerCase()}`)} (${what})`
  if (/FEDERATION/i.test(name)) what = 'workload identity federation'
  return {
    subject: name,
    title: `\`hard_budget\` cannot meter ${what}`,
    cause: 'Claude Code’s requests would bypass this step’s metering proxy',
    fix: USE_THE_API,
    at,
  }
}
