import path from 'node:path'
import type { Parent } from '../../checks/facts/change.js'
import { codeOf } from '../../checks/facts/hook-intent.js'
import type { Settings, SettingsFile } from '../../checks/facts/load.js'
import { rulesWithoutEffect } from '../../checks/rules/settings/rule-has-no-effect.js'
import { parsePluginId } from '../../inspect/load/enabled-plugins.js'
import { entriesOf, isObject } from '../../primitives/json.js'
import type { JsonDocument } from '../../project/json-file.js'
import { PERMISSION_MODES } from '../../project/settings-keys.js'
import { toolNames } from '../../project/tools.js'
import { runningAs } from './agent-tools.js'
import { meaningOfCommand } from './commands.js'
import { countsAsGuard } from './hooks.js'
import type { Item } from './item.js'
import { ruleItem } from './rule-items.js'
import {
  ALLOW_LISTS,
  LIMITING_VARIABLE,
  ON_BY_DEFAULT,
  REDIRECTING_VARIABLE,
  RUNS_A_COMMAND,
  SETTING_ROLES,
} from './setting-roles.js'
import { digestOf, type Side } from './side.js'

const RULE_LISTS = { deny: 'limits', ask: 'limits', allow: 'grants' } as const
const HELD_WHOLE = /^(env\.|enabledPlugins\.|extraKnownMarketplaces\.)/

interface Setting {
  key: string
  steps: string[]
  value: unknown
  document: JsonDocument
}

/** The settings of the project or of one package, but for their hooks. Later files win, and lists add up. */
export function settingItems(
  files: SettingsFile[],
  parent: Parent | undefined,
  directory: string,
  side: Side,
): Item[] {
  const all = files.flatMap(({ document, kept }) => flattened(kept, [], document))
  const winners = new Map(all.map((setting) => [setting.key, setting]))
  const inForce = all.filter(
    (setting) => Array.isArray(setting.value) || winners.get(setting.key) === setting,
  )
  const mode = winners.get('permissions.defaultMode')
  const modeItem = permissionMode('defaultMode', mode?.value, mode?.document.placeOf(mode.steps))
  return [
    modeItem,
    ...inForce.flatMap((setting) => (setting === mode ? [] : itemsOf(setting, directory, side))),
  ].map((item) => ({ ...item, parent }))
}

/** Losing a rule that stops nothing is no loss. Only a newer CLI says which those are, so across versions all count. */
export function withoutIdleRules(items: Item[], settings: Settings | undefined, side: Side): Item[] {
  const init = side.facts.runs[0]?.init
  if (!settings || !init || side.countsOnlyLoaded) return items
  const idle = rulesWithoutEffect(settings, toolNames(init))
  return items.filter(({ kind, name }) => !(['deny rule', 'ask rule'].includes(kind) && idle.has(name)))
}

function flattened(value: unknown, steps: string[], document: JsonDocument): Setting[] {
  const key = steps.join('.')
  if (key === 'hooks' || key === '$schema') return []
  return isObject(value) && !HELD_WHOLE.test(key) && !RUNS_A_COMMAND.test(key)
    ? entriesOf(value).flatMap(([name, child]) => flattened(child, [...steps, name], document))
    : [{ key, steps, value, document }]
}

export function permissionMode(name: string, written: unknown, at: Item['at']): Item {
  const value = String(written ?? 'default').replace('manual', 'default')
  return {
    kind: 'mode',
    name,
    role: 'grants',
    value,
    rank: PERMISSION_MODES.includes(value) ? PERMISSION_MODES.indexOf(value) : undefined,
    at,
  }
}

function itemsOf(setting: Setting, directory: string, side: Side): Item[] {
  const { key, steps, value, document } = setting
  const [top, name = key] = steps
  const at = document.placeOf(steps)
  const secretly = (meaning: unknown): Pick<Item, 'at' | 'meanings'> => ({
    at,
    meanings: [digestOf([key, meaning], side)],
  })
  if (top === 'env')
    return [{ kind: 'variable', name, ...roleOfVariable(name, side), ...secretly(String(value)) }]
  if (ON_BY_DEFAULT.test(key))
    return value ? [] : [{ kind: 'setting', name: `${key}: false`, role: 'limits', at }]
  if (value === false || value === null) return []
  if (key === 'disableAllHooks') return [{ kind: 'hooks off', name: key, role: 'grants', at }]
  if (key === 'agent') return [{ ...runningAs(String(value), side), at }]
  if (top === 'enabledPlugins') {
    const role = bringsGuards(name, side) ? 'guards' : 'grants'
    return [{ kind: 'plugin', name, role, ...secretly(value) }]
  }
  if (top === 'extraKnownMarketplaces')
    return [{ kind: 'marketplace', name, role: 'grants', ...secretly(value) }]
  if (RUNS_A_COMMAND.test(key)) {
    const command = String(isObject(value) ? value.command : value)
    return [
      {
        kind: 'program',
        name: key,
        role: 'grants',
        ...secretly(meaningOfCommand(command, { directory }, side).digest),
      },
    ]
  }
  const role = ALLOW_LISTS.test(key) ? 'grants' : SETTING_ROLES.find(([pattern]) => pattern.test(key))?.[1]
  const isPermissionList = top === 'permissions' && (name in RULE_LISTS || name === 'additionalDirectories')
  if (!Array.isArray(value) || !(role || isPermissionList))
    return [{ kind: 'setting', name: key, role: role ?? 'informs', ...secretly(value) }]

  const entries = placedEntries(setting, value).map(({ entry, at }): Item => {
    const text = typeof entry === 'string' ? entry : undefined
    if (name === 'additionalDirectories')
      return {
        kind: 'directory',
        name: String(entry),
        role: 'grants',
        at,
        meanings: [path.posix.join(String(entry), '.')],
      }
    const list = name as keyof typeof RULE_LISTS
    if (isPermissionList) return ruleItem(String(entry), { kind: `${list} rule`, role: RULE_LISTS[list], at })
    const shown =
      text ?? (isObject(entry) && typeof entry.serverName === 'string' ? entry.serverName : 'an entry')
    return { kind: 'setting', name: `${key}: ${shown}`, role: role ?? 'informs', ...secretly(entry), at }
  })
  return ALLOW_LISTS.test(key) ? [{ kind: 'setting', name: key, role: 'limits', at }, ...entries] : entries
}

/** A variable that a guard reads may be its switch, and nobody can tell which value is the tighter. */
function roleOfVariable(name: string, { facts }: Side): Pick<Item, 'role' | 'value'> {
  if (REDIRECTING_VARIABLE.test(name)) return { role: 'grants' }
  if (name === LIMITING_VARIABLE) return { role: 'limits' }
  const hooks = (facts.repo?.componentSets ?? []).flatMap((components) => components.hooks)
  const mention = new RegExp(`\\b${name.replace(/\W/g, '.')}\\b`)
  const isRead = hooks.some((hook) => mention.test(codeOf(hook)) && countsAsGuard(hook))
  return isRead ? { role: 'guards', value: 'which a guard reads' } : { role: 'informs' }
}

/** Known only of a plugin that the repository holds, or that the step installed. */
function bringsGuards(id: string, { facts }: Side): boolean {
  const components = facts.repo?.componentSets.find(({ plugin }) => plugin?.name === parsePluginId(id).name)
  return (
    components !== undefined &&
    (components.hooks.some(countsAsGuard) || Boolean(components.hookModules?.length))
  )
}

/** The CLI may have dropped some entries, so each is looked up in the file. */
function placedEntries({ steps, document }: Setting, kept: unknown[]): { entry: unknown; at: Item['at'] }[] {
  const written = steps.reduce((value, step) => (isObject(value) ? value[step] : undefined), document.value)
  const indexes = new Map([written].flat().map((entry, index) => [JSON.stringify(entry), index]))
  return kept.map((entry) => ({
    entry,
    at: document.placeOf([...steps, indexes.get(JSON.stringify(entry)) ?? -1]),
  }))
}
