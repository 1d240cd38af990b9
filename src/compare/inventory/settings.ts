// Settings, key by key. A key that we do not know may widen.
import { posix } from 'node:path'
import { parsePluginId } from '../../project/plugin-id.js'
import type { Place } from '../../primitives/finding.js'
import { entriesOf, isObject } from '../../primitives/json.js'
import type { JsonDocument } from '../../project/json-file.js'
import {
  classOfSetting,
  isIgnoredInProject,
  MODES_NOT_FOR_PROJECTS,
  PERMISSION_MODES,
} from '../../project/settings-keys.js'
import { runningAs } from './agent-tools.js'
import { commandOf } from './commands.js'
import { hookItems } from './hooks.js'
import { digestOf, keyItem, type Item, type Role } from './item.js'
import { sourceFields } from './plugins.js'
import type { Reading } from './reading.js'
import { orderItems, ruleItem } from './rule-items.js'
import { programItem } from './servers.js'

const RULE_LISTS: Record<string, Role> = { deny: 'limits', ask: 'limits', allow: 'grants' }
const KEYED_BY_NAME = ['env', 'enabledPlugins', 'extraKnownMarketplaces', 'additionalMarketplaces']
/** The CLI's own variables for sizes, timeouts and models. */
const NEUTRAL_VARIABLE =
  /^((API|MCP|MCP_TOOL|BASH_DEFAULT|BASH_MAX)_TIMEOUT(_MS)?|MAX_(THINKING|MCP_OUTPUT)_TOKENS|BASH_MAX_OUTPUT_LENGTH|SLASH_COMMAND_TOOL_CHAR_BUDGET|CLAUDE_CODE_(MAX_OUTPUT_TOKENS|FILE_READ_MAX_OUTPUT_TOKENS|SUBAGENT_MODEL|EFFORT_LEVEL|AUTO_COMPACT_WINDOW)|CLAUDE_AUTOCOMPACT_PCT_OVERRIDE|ANTHROPIC_(DEFAULT_[A-Z]+_)?MODEL)$/
/** It keeps the credentials from commands, hooks and servers. */
const LIMITING_VARIABLE = 'CLAUDE_CODE_SUBPROCESS_ENV_SCRUB'

interface Setting {
  key: string
  steps: string[]
  value: unknown
  document: JsonDocument
}

/** Later files win, and lists and hooks add up. A project's own files cannot set all that `--settings` can. */
export function settingItems(
  files: { document: JsonDocument; value: unknown }[],
  isOfProject: boolean,
  reading: Reading,
): Item[] {
  const all = files.flatMap(({ document, value }) => flattened(value, [], document))
  const winners = new Map(all.map((setting) => [setting.key, setting]))
  return all
    .filter(
      (setting) =>
        Array.isArray(setting.value) || setting.key === 'hooks' || winners.get(setting.key) === setting,
    )
    .flatMap((setting) =>
      isOfProject && isIgnoredInProject(setting.key) && classOfSetting(setting.steps) !== 'neutral'
        ? keyItem(setting.key, setting.value, setting.document.placeOf(setting.steps))
        : itemsOf(setting, isOfProject, reading),
    )
}

export function permissionMode(name: string, written: unknown, at: Item['at']): Item {
  const value = written === 'manual' ? 'default' : String(written)
  const rank = typeof written === 'string' ? PERMISSION_MODES.indexOf(value) : -1
  return rank === -1 ? keyItem(name, written, at) : { kind: 'mode', name, role: 'grants', value, rank, at }
}

function flattened(value: unknown, steps: string[], document: JsonDocument): Setting[] {
  const isSection =
    steps.length === 0 || classOfSetting(steps) === 'section' || KEYED_BY_NAME.includes(steps.join('/'))
  return isObject(value) && isSection
    ? entriesOf(value).flatMap(([name, child]) => flattened(child, [...steps, name], document))
    : [
        {
          key: steps.map((step, index) => (index === 0 && step.includes('.') ? `"${step}"` : step)).join('.'),
          steps,
          value,
          document,
        },
      ]
}

function itemsOf(setting: Setting, isOfProject: boolean, reading: Reading): Item[] {
  const { key, steps, value, document } = setting
  const [top = '', name] = steps
  const at = document.placeOf(steps)
  if (name !== undefined && KEYED_BY_NAME.includes(top))
    return [{ ...namedItem(top, name, value, reading), at }]
  const kind = classOfSetting(steps)
  if (kind === 'neutral') return [keyItem(key, value, at, 'informs')]
  if (kind === 'command') return [{ ...programItem('program', key, value, reading), at }]
  if (kind === 'own') return ownItems(setting, isOfProject, reading) ?? [keyItem(key, value, at)]
  if (kind !== 'grants' && kind !== 'limits' && kind !== 'allow list') return [keyItem(key, value, at)]
  if (Array.isArray(value)) {
    const entries = value.map((entry: unknown, index): Item => ({
      kind: 'setting',
      name: `${key}: ${typeof entry === 'object' ? shownEntry(entry) : String(entry)}`,
      role:
        kind === 'limits' && (typeof entry === 'string' || isObject(entry))
          ? 'limits'
          : kind === 'limits'
            ? 'unknown'
            : 'grants',
      at: document.placeOf([...steps, index]),
      meanings: [digestOf([key, entry])],
    }))
    return kind === 'allow list' ? [{ kind: 'setting', name: key, role: 'limits', at }, ...entries] : entries
  }
  const isOn = value === 'disable' && /disable\w+(Mode|Registration)$/.test(key) ? true : value
  return [
    kind !== 'allow list' && typeof isOn === 'boolean'
      ? switchItem('setting', key, isOn, kind, at)
      : keyItem(key, value, at),
  ]
}

/** `false` may overrule a person's own settings, so it is not the same as unset. */
function switchItem(
  kind: Item['kind'],
  name: string,
  isOn: boolean,
  role: 'grants' | 'limits',
  at?: Place,
): Item {
  const grants = isOn === (role === 'grants')
  return {
    kind,
    name,
    role: grants ? 'grants' : 'limits',
    value: String(isOn),
    rank: Number(grants),
    isUncertain: !isOn,
    at,
  }
}

function shownEntry(entry: unknown): string {
  const name = isObject(entry) ? (entry.serverName ?? entry.domain ?? entry.path) : undefined
  return typeof name === 'string' ? name : 'an entry'
}

/** Undefined where the value is not of the key's type. */
function ownItems(
  { key, steps, value, document }: Setting,
  isOfProject: boolean,
  reading: Reading,
): Item[] | undefined {
  const at = document.placeOf(steps)
  if (key === 'hooks') return hookItems({ document, path: steps, value }, reading)
  if (key === 'agent' && typeof value === 'string') return [{ ...runningAs(value, reading), at }]
  if (key === 'disableAllHooks' && typeof value === 'boolean')
    return [switchItem(value ? 'hooks off' : 'setting', key, value, 'grants', at)]
  if (key === 'permissions.defaultMode') {
    // The pinned CLI starts in the default mode then, but an older one obeys.
    return isOfProject && MODES_NOT_FOR_PROJECTS.includes(String(value))
      ? [{ kind: 'key', name: `defaultMode: ${String(value)}`, role: 'hides', at }]
      : [permissionMode('defaultMode', value, at)]
  }
  if (steps[0] !== 'permissions' || !Array.isArray(value) || value.some((entry) => typeof entry !== 'string'))
    return undefined
  const entries = value.map((rule: string, index) => ({ rule, at: document.placeOf([...steps, index]) }))
  const list = steps[1] ?? ''
  const role = RULE_LISTS[list]
  if (!role)
    return entries.map(({ rule: name, at }) => ({
      kind: 'directory',
      name,
      role: 'grants',
      at,
      meanings: [posix.join(name, '.')],
    }))
  const kind = `${list} rule` as Item['kind']
  const isIdle = (rule: string): boolean => role === 'limits' && Boolean(reading.answers?.idleRules.has(rule))
  return [
    ...entries.map(({ rule, at }): Item =>
      isIdle(rule)
        ? { kind: 'setting', name: `${list}: ${rule}`, role: 'informs', value: 'which stops nothing', at }
        : ruleItem(rule, { kind, role, at }),
    ),
    ...(role === 'limits' ? orderItems(kind, entries) : []),
  ]
}

export function variableItem(name: string, value: unknown, reading: Reading): Item {
  const isLimit = name === LIMITING_VARIABLE && ['1', 'true'].includes(String(value))
  const role = isLimit
    ? 'limits'
    : NEUTRAL_VARIABLE.test(name) && typeof value !== 'object'
      ? 'informs'
      : 'unknown'
  // `BASH_ENV` and `NODE_OPTIONS` name code that runs.
  const command =
    role === 'unknown' && /\.\w+$|\//.test(String(value))
      ? commandOf(`${name}=${String(value)}`, reading)
      : undefined
  return { kind: 'variable', name, role, meanings: [digestOf([name, value])], command }
}

function namedItem(top: string, name: string, value: unknown, reading: Reading): Item {
  const meanings = [digestOf([name, value])]
  if (top === 'env') return variableItem(name, value, reading)
  if (top !== 'enabledPlugins')
    return {
      kind: 'marketplace',
      name,
      role: 'grants',
      meanings,
      fields: sourceFields(
        isObject(value) ? { ...value, ...(isObject(value.source) && value.source) } : value,
      ),
    }
  if (value === false)
    return {
      kind: 'setting',
      name: `${top}.${name}: false`,
      role: roleOfPlugin(name, reading) === 'guards' ? 'unknown' : 'informs',
    }
  return { kind: 'plugin', name, role: roleOfPlugin(name, reading), meanings }
}

/** Only of a plugin that the repository holds is it known that it brings no hook. */
function roleOfPlugin(id: string, { homes, files }: Reading): Role {
  const home = homes.find(({ parent }) => parent?.kind === 'plugin' && parent.name === parsePluginId(id).name)
  const declaresHooks = home?.manifests?.some(({ value }) => isObject(value) && 'hooks' in value)
  const limits = files.some(
    (file) => file.home === home && ['hooks', 'given settings', 'submodule'].includes(file.kind),
  )
  return !home || declaresHooks || limits ? 'guards' : 'grants'
}
