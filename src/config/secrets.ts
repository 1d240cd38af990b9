// Where a step's secrets are found.
import { entriesOf, isObject } from '../primitives/json.js'
import type { Secret } from '../primitives/redact/redactor.js'
import type { Environment } from './credentials.js'
import type { RawInputs } from './inputs.js'
import {
  labelled,
  partsOfCredential,
  passwordsInUrls,
  secretFields,
  secretsAmong,
  secretsOfHeader,
} from './secret-values.js'
import { splitLines } from './values.js'

/** Shorter values would match ordinary text all over the transcript. */
export const SHORTEST_SECRET = 4

const SECRET_INPUTS = ['anthropic_api_key', 'claude_code_oauth_token', 'github_token', 'redact'] as const
const INPUTS_WITH_SECRETS = ['mcp_config', 'settings', 'claude_args', 'plugin_marketplaces'] as const

function linesOf(value = ''): string[] {
  return splitLines(value).filter((line) => line.length >= SHORTEST_SECRET)
}

/** What the inputs themselves call secret. */
export function namedSecrets(raw: RawInputs): string[] {
  return SECRET_INPUTS.flatMap((name) => linesOf(raw[name]))
}

/** Read from the inputs as they were typed, so that one which is then refused still gives up its secrets. */
export function secretsOfStep(raw: RawInputs, env: Environment): Secret[] {
  return [
    ...SECRET_INPUTS.flatMap((name) =>
      labelled(
        name,
        linesOf(raw[name]).flatMap((line) => [line, ...partsOfCredential(line)]),
      ),
    ),
    ...secretsAmong(env),
    ...INPUTS_WITH_SECRETS.flatMap((name) => {
      const typed = raw[name] ?? ''
      return [...secretFields(typed), ...labelled(name, passwordsInUrls(typed))]
    }),
  ]
}

/** The secrets in a settings document or an MCP server's entry, with `${VAR}` looked up. */
export function secretsOfEntry(entry: unknown, env: Environment): Secret[] {
  if (!isObject(entry)) return []
  const expanded = (value: unknown): unknown =>
    typeof value === 'string'
      ? value.replace(
          /\$\{(\w+)(?::-([^}]*))?\}/g,
          (all, name: string, fallback?: string) => env[name] ?? fallback ?? all,
        )
      : value
  const args = [entry.args]
    .flat()
    .map(expanded)
    .filter((arg) => typeof arg === 'string')
  const flagBefore = (at: number): string | undefined => /^--([\w-]+)$/.exec(args[at - 1] ?? '')?.[1]
  const named = [...entriesOf(entry.env), ...entriesOf(entry.headers), ['url', entry.url] as const]
  return [
    ...named.flatMap(([name, value]) => secretsAmong({ [name]: expanded(value) })),
    ...args.flatMap((arg, at) => secretsAmong({ [(!arg.startsWith('-') && flagBefore(at)) || 'args']: arg })),
    ...labelled('args', args.flatMap(secretsOfHeader)),
    ...secretFields(JSON.stringify([entry.oauth, entry.pluginConfigs])),
  ]
}
