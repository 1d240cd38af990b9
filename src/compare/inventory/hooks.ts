// The hooks of settings, of a plugin and of frontmatter.
import { posix } from 'node:path'
import { entriesOf, isObject } from '../../primitives/json.js'
import { decidesCalls, hookEvent } from '../../project/hook-events.js'
import { hooksIn, type WrittenHook } from '../../project/hooks.js'
import type { Matcher } from '../../project/matcher.js'
import { ruleKey } from '../../project/permission-rule.js'
import { canonicalTool } from '../../project/tools.js'
import { commandOf, shortCommand, shownCommand } from './commands.js'
import { digestOf, keyItem, type Item } from './item.js'
import type { Reading } from './reading.js'

export type HookSource = Parameters<typeof hooksIn>[0]

/** The section maps events to groups of hooks. `folders` are further places where their paths may start. */
export function hookItems(
  { document, path, value }: HookSource,
  reading: Reading,
  folders: string[] = [],
): Item[] {
  if (!isObject(value)) return [keyItem('hooks', value, document.placeOf(path))]
  return entriesOf(value).flatMap(([event, groups]) => {
    const hooks = hooksIn({ document, path, value: { [event]: groups } })
    const rest = unreadPartOf(groups, hooks)
    return [
      ...hooks.flatMap((hook) => itemsOf(hook, reading, folders)),
      ...(rest.length > 0 ? [keyItem(`hooks.${event}`, rest, document.placeOf([...path, event]))] : []),
    ]
  })
}

/** A plugin's `hooks.json`, or the same inline. `folder` is where the paths of its modules start. */
export function pluginHookItems(source: HookSource, folder: string, reading: Reading): Item[] {
  const { document, path, value } = source
  if (!isObject(value) || !('hooks' in value || 'modules' in value)) return hookItems(source, reading)
  return entriesOf(value).flatMap(([key, inner]): Item[] => {
    const at = document.placeOf([...path, key])
    if (key === 'hooks') return hookItems({ document, path: [...path, key], value: inner }, reading)
    if (key !== 'modules' || !Array.isArray(inner))
      return [keyItem(key, inner, at, ['description', '$schema'].includes(key) ? 'informs' : 'unknown')]
    // The module that loads first has the last word.
    return inner.map((written: unknown, index) => ({
      kind: 'guard',
      name: posix.join(folder, String(written)),
      role: 'guards',
      at,
      command: commandOf(`./${String(written)}`, reading, { folders: [folder] }),
      meanings: [digestOf(inner.slice(0, index + 1))],
    }))
  })
}

/** All under an event that is no hook, and no matcher as text. */
function unreadPartOf(groups: unknown, hooks: WrittenHook[]): unknown[] {
  if (!Array.isArray(groups)) return [groups]
  return groups.flatMap((group: unknown) => {
    if (!isObject(group)) return [group]
    const { matcher, hooks: entries, description, ...others } = group
    const stray = Array.isArray(entries)
      ? entries.filter((entry) => !hooks.some((hook) => hook.entry === entry))
      : [entries]
    const isPlain = [matcher, description].every((text) => text === undefined || typeof text === 'string')
    return isPlain && stray.length + Object.keys(others).length === 0 ? [] : [group]
  })
}

function itemsOf(hook: WrittenHook, reading: Reading, folders: string[]): Item[] {
  const { event, entry, args, watches } = hook
  const line = typeof entry.command === 'string' ? [entry.command, ...(args ?? [])].join(' ') : undefined
  const command =
    line === undefined ? undefined : commandOf(line, reading, { hasArguments: args !== undefined, folders })
  const known = hookEvent(event)
  const canStop = !known || known.power !== undefined
  const rest: Record<string, unknown> = {
    ...entry,
    command: undefined,
    // Where one argument ends and the next begins counts too.
    args: args?.map((word) => word.split(' ').length),
    if: typeof entry.if === 'string' ? ruleKey(entry.if) : entry.if,
    statusMessage: undefined,
    description: undefined,
    async: entry.async === false ? undefined : entry.async,
  }
  const fields: Item['fields'] = Object.fromEntries(
    Object.entries(rest).flatMap(([name, value]) =>
      value === undefined || name === 'args'
        ? []
        : [[name, { digest: digestOf(value), shown: shownField(name, entry[name]) }]],
    ),
  )
  // A hook that cannot stop anything does no more for having longer.
  if (!canStop && typeof rest.timeout === 'number' && rest.timeout > 0) rest.timeout = undefined
  const matcherIsShown = (name: string): string[] => (name === '*' ? [] : [name])
  return alternativesOf(watches).map((matcher) => ({
    kind: decidesCalls(event) ? 'guard' : 'hook',
    name:
      command?.script ??
      (nameOf(hook, line) || [event, ...matcherIsShown(hook.matcher ?? '*')].join(' ').trim()),
    role: canStop ? 'guards' : 'grants',
    at: hook.placeOf(command ? 'command' : 'type'),
    variant: event,
    slot: `${event} ${matcher}`,
    watches: { event, names: matcherIsShown(matcher) },
    command,
    fields: {
      ...fields,
      ...(line !== undefined && { command: { digest: line, shown: shownCommand(line) } }),
      matcher: { digest: matcher, shown: matcher },
    },
    meanings: [entry.command, command?.withScript].map((text) =>
      digestOf([event, matcher, rest, text, text === entry.command && args]),
    ),
  }))
}

function shownField(name: string, value: unknown): string | undefined {
  return typeof value !== 'object' && (typeof value !== 'string' || ['type', 'if', 'shell'].includes(name))
    ? String(value)
    : undefined
}

/** One hook for `Edit|Write` is the same as one for each. */
function alternativesOf(matcher: Matcher): string[] {
  if (matcher.kind === 'any') return ['*']
  if (matcher.kind === 'pattern') return [`/${matcher.source}/`]
  return matcher.names.length > 0 ? matcher.names.map(canonicalTool) : ['nothing']
}

function nameOf({ type, entry }: WrittenHook, line: string | undefined): string {
  if (line !== undefined) return shortCommand(line)
  if (typeof entry.url === 'string' && URL.canParse(entry.url)) return new URL(entry.url).origin
  return type === 'mcp_tool' ? `${String(entry.server)} ${String(entry.tool)}` : (type ?? '')
}
