import path from 'node:path'
import type { Environment } from '../../config/credentials.js'
import type { Launch } from '../../config/launch.js'
import { entriesOf, isObject, type JsonObject } from '../../primitives/json.js'
import { withAnchoredRules } from './anchor-rules.js'
import { DebugFile } from './debug-file.js'
import { withoutModelAccess } from './environment.js'
import type { Home } from './home.js'
import { WakingHooks } from './waking-hooks.js'

export const PROTOCOL = ['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose']

export interface Invocation {
  argv: string[]
  debugFile: DebugFile
}

export function invocationFor(
  launch: Launch,
  maxCostUsd: number | undefined,
  directory: string,
  home: Home,
): Invocation {
  const { taken, rest } = launch.args
  const debugFile = path.resolve(directory, taken['--debug-file'].at(-1) ?? home.file('debug.log'))
  const mcpFiles = launch.mcpConfigs.map(
    ({ file, text }, index) => file ?? home.write(`mcp-${index}.json`, text),
  )
  // The CLI would keep only the last.
  const appended = taken['--append-system-prompt'].join('\n\n')
  const flags: [string, string | undefined][] = [
    ...launch.pluginDirs.map((folder): [string, string] => ['--plugin-dir', folder]),
    ...mcpFiles.map((file): [string, string] => ['--mcp-config', file]),
    ['--settings', settingsFile(launch, home)],
    ['--setting-sources', launch.settingSources?.join(',')],
    ['--max-budget-usd', launch.prompt ? maxCostUsd?.toString() : undefined],
    ['--append-system-prompt', appended || undefined],
    ['--debug-file', debugFile],
  ]
  const ours = flags.flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]))
  if (launch.prompt) ours.push(WakingHooks.FLAG)
  return { argv: [...PROTOCOL, ...ours, ...rest], debugFile: new DebugFile(debugFile) }
}

/** The CLI takes one `--settings`, so several are merged. In `check` their credentials are taken out. */
function settingsFile({ settings, credentials }: Launch, home: Home): string | undefined {
  const [first] = settings
  if (!first) return undefined
  const all = settings.map(withAnchoredRules).reduce(mergeSettings)
  const given = credentials || first.syntaxError || !isObject(all) ? all : withoutCredentials(all)
  const json = JSON.stringify(given)
  return first.file && json === JSON.stringify(withAnchoredRules(first))
    ? first.file
    : home.write('settings.json', json)
}

function withoutCredentials(settings: JsonObject): JsonObject {
  const texts = entriesOf(settings.env).map(([name, value]) => [name, String(value)])
  const allowed = withoutModelAccess(Object.fromEntries(texts) as Environment)
  const env = Object.fromEntries(entriesOf(settings.env).filter(([name]) => name in allowed))
  return { ...settings, apiKeyHelper: undefined, env: isObject(settings.env) ? env : settings.env }
}

export function mergeSettings(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later]
  if (!isObject(earlier) || !isObject(later)) return later
  return {
    ...earlier,
    ...Object.fromEntries(
      Object.entries(later).map(([key, value]) => [key, mergeSettings(earlier[key], value)]),
    ),
  }
}
