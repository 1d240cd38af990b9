// What a started CLI has loaded. An older one lists neither rules nor hooks, so these are read from its files.
import path from 'node:path'
import { fullToolNames } from '../../checks/facts/server-tools.js'
import { entriesOf, isObject, type JsonObject } from '../../primitives/json.js'
import { hooksIn, hooksInFrontmatter } from '../../project/hooks.js'
import { JsonDocument, readJsonFile } from '../../project/json-file.js'
import { MARKETPLACE_FILE } from '../../project/marketplace.js'
import { splitRules } from '../../project/permission-rule.js'
import { PluginFolder } from '../../project/plugin.js'
import { readPromptFiles } from '../../project/prompt-files.js'
import { toolNames } from '../../project/tools.js'
import type { Init } from '../../transcript/stream/event.js'
import type { ServerStatus } from '../claude/probe.js'
import type { Session } from '../claude/session.js'
import { decodeDenyRules, decodeHooks, type ListedHook } from './decode.js'
import { flagsAmong, valuesOf } from './flags.js'
import type { Guards } from './guards.js'
import { LOCK_PLUGIN } from './lock-plugin.js'
import type { RehearsalTarget } from './target.js'

/** Flags that take tools away. */
const TOOL_FLAGS = ['--tools', '--restricted', '--agent']
const REQUEST_EVENT = 'PermissionRequest'

export interface Loaded {
  init: Init
  settings: JsonObject
  servers: ServerStatus[]
  permissionMode?: string
}

export async function guardsOf(session: Session, target: RehearsalTarget, loaded: Loaded): Promise<Guards> {
  const { init, settings, servers, permissionMode } = loaded
  const words = target.launch.args.rest
  const serverTools = servers.flatMap(({ name, tools = [] }) =>
    fullToolNames({ name, toolNames: tools.map((tool) => tool.name) }),
  )
  const written = writtenHooks(loaded)
  const placeOf = ({ event, matcher, commandText }: ListedHook): number => {
    const index = written.findIndex(
      (each) => each.event === event && each.matcher === matcher && each.commandText === commandText,
    )
    return index === -1 ? written.length : index
  }
  const listed = decodeHooks(await session.request('get_hooks_listing'))
  const hooks = listed?.toSorted((a, b) => placeOf(a) - placeOf(b)) ?? written
  return {
    denyRules:
      decodeDenyRules(await session.request('list_permission_rules')) ?? writtenDenyRules(settings, words),
    hooks,
    toolFlags: [...flagsAmong(words, TOOL_FLAGS), ...(settings.agent ? ['--agent'] : [])],
    knownTools: [...toolNames(init), ...serverTools],
    permissionMode,
    mayAnswerRequests:
      hooks.some(({ event }) => event === REQUEST_EVENT) ||
      (!settings.disableAllHooks && mayHaveUnlistedRequestHook(target)),
  }
}

/** A plugin's hook module can overrule the lock hook. */
export function hasHookModules({ init, settings }: Loaded): boolean {
  const sections = settings.disableAllHooks ? [] : pluginsOf(init).flatMap((plugin) => plugin.hooks())
  return sections.some(({ value }) => isObject(value) && value.modules)
}

export function pluginsOf({ plugins = [] }: Init): PluginFolder[] {
  return plugins.flatMap(({ name, path: root }) =>
    root && name !== LOCK_PLUGIN ? new PluginFolder(root) : [],
  )
}

function writtenDenyRules({ permissions }: JsonObject, words: string[]): string[] {
  const fromSettings = isObject(permissions) && Array.isArray(permissions.deny) ? permissions.deny : []
  const fromFlags = splitRules(valuesOf(words, ['--disallowedTools', '--disallowed-tools']))
  return [...fromSettings.map(String), ...fromFlags]
}

function writtenHooks({ init, settings }: Loaded): ListedHook[] {
  if (settings.disableAllHooks) return []
  const own = { document: new JsonDocument('{}'), path: [], value: settings.hooks }
  const sections = pluginsOf(init).flatMap((plugin) => plugin.hooks())
  return [own, ...sections].flatMap(hooksIn).map(({ event, matcher = '', condition, args = [], entry }) => ({
    event,
    matcher,
    condition,
    commandText: [entry.command ?? entry.url ?? entry.prompt ?? entry.type, ...args].join(' '),
  }))
}

/** Agents and the entries of a marketplace can hold hooks too. Any mention counts, since one that we miss could write a grant into the checkout. */
function mayHaveUnlistedRequestHook({ cli, launch, configFolder }: RehearsalTarget): boolean {
  const known = configFolder && readJsonFile(path.join(configFolder, 'plugins', 'known_marketplaces.json'))
  const marketplaces = entriesOf(known && known.value).map(([, entry]) =>
    isObject(entry) ? readJsonFile(path.join(String(entry.installLocation), MARKETPLACE_FILE))?.text : '',
  )
  const agents = readPromptFiles(path.join(cli.cwd, '.claude'), ['agents']).prompts
  return [
    ...marketplaces,
    ...valuesOf(launch.args.rest, ['--agents']),
    ...agents.flatMap(hooksInFrontmatter).map(({ event }) => event),
  ].some((text) => text?.includes(REQUEST_EVENT))
}
