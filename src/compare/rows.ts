// Makes one row of the changes that have one cause, and puts the widest grant first.
import type { Change, Effect, ItemKind } from '../checks/facts/change.js'
import { groupBy } from '../primitives/groups.js'
import { parseRule } from '../project/permission-rule.js'
import { breadthOf, BREADTHS } from '../project/rule-breadth.js'

const EFFECT_ORDER: Effect[] = ['widens', 'narrows', 'neutral']
// prettier-ignore
const KIND_ORDER: ItemKind[] = [
  'starters', 'hooks off', 'mode', 'own step', 'call', 'unloaded', 'policy', 'token', 'trigger', 'step', 'guard', 'deny rule', 'rule order',
  'ask rule', 'allow rule', 'granted tool', 'withheld tool', 'directory', 'hook', 'server', 'tool', 'plugin', 'marketplace', 'program',
  'built-in agent', 'setting', 'code', 'submodule', 'variable', 'key', 'file', 'unfollowed', 'skill', 'agent', 'command', 'instructions', 'context',
]

export function rowsOf(changes: Change[]): Change[] {
  return ordered(withCallsAtTheirCause(joined(withoutRepeats(ordered(changes)))))
}

export function ordered(changes: Change[]): Change[] {
  const rankOf = ({ effect, kind, name, calls }: Change): number => {
    const isRule = kind.endsWith(' rule') || kind.endsWith(' tool')
    const breadth = isRule ? BREADTHS.indexOf(breadthOf(parseRule(name))) : 0
    // A grant of any code outranks the rest, whichever list it stands in.
    const place =
      isRule && breadth <= BREADTHS.indexOf('any code')
        ? KIND_ORDER.indexOf('mode')
        : KIND_ORDER.indexOf(calls ? 'call' : kind)
    return (EFFECT_ORDER.indexOf(effect) * 100 + place) * 10 + breadth
  }
  return changes
    .map((change) => ({ change, rank: rankOf(change) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ change }) => change)
}

/** Drops the rows that say less of a file or an exception than another row does. */
function withoutRepeats(changes: Change[]): Change[] {
  const exceptions = new Set(changes.flatMap(({ kind, name }) => (kind.endsWith(' rule') ? name : [])))
  const lostPlugins = changes.flatMap(({ kind, name, action }) =>
    kind === 'plugin' && action === 'removed' ? name : [],
  )
  const seen = new Set<string>()
  const explained = new Set(changes.flatMap(({ kind, at }) => (kind === 'file' ? [] : at?.file)))
  return changes.filter(({ kind, name, action, effect, part, at, fields }) => {
    if (kind === 'file' && effect === 'neutral' && explained.has(at?.file)) return false
    // A plugin that is turned off has a row as lost.
    if (kind === 'setting' && lostPlugins.some((id) => name === `enabledPlugins.${id}: false`)) return false
    if (kind === 'rule order') return !exceptions.has(name)
    // At the top of a repository, one entry is the plugin's server and the project's.
    const key = ['code', 'submodule', 'file', 'instructions'].includes(kind)
      ? `${name} ${part}`
      : kind === 'server' && at?.line && JSON.stringify([at, name.split(':').at(-1), action, fields])
    return !key || (!seen.has(key) && seen.add(key))
  })
}

/** The tools of one skill are one row, as are the matchers of one hook and the calls that one guard let through. */
function joined(changes: Change[]): Change[] {
  const keyOf = (change: Change): unknown => {
    const { kind, name, parent, effect, action, at, watches, decider, from, to } = change
    if (kind === 'granted tool' || kind === 'withheld tool') return JSON.stringify(['tools', parent, effect])
    if (kind === 'token' || kind === 'trigger')
      return JSON.stringify([kind, parent, effect, action, kind === 'trigger' && name.split(':', 1)])
    if (kind === 'tool' || kind === 'rule order')
      return JSON.stringify([kind, parent?.kind === 'server' ? parent : name, effect])
    if (kind === 'call' && decider?.name) return JSON.stringify([kind, decider, effect, from, to])
    return watches ? JSON.stringify([kind, name, parent, action, watches.event, at]) : change
  }
  return [...groupBy(changes, keyOf).values()].map((same) => {
    const first = same[0] as Change
    const others = [...new Set(same.map(({ name }) => name))].slice(1)
    const names = [...new Set(same.flatMap(({ watches }) => watches?.names ?? []))]
    return {
      ...first,
      others: others.length > 0 ? others : undefined,
      watches: first.watches && { ...first.watches, names },
    }
  })
}

function withCallsAtTheirCause(changes: Change[]): Change[] {
  const causes = changes.filter(({ kind }) => kind !== 'call')
  return changes.filter((change) => {
    const cause =
      change.kind === 'call' && causes.find((each) => each.effect === change.effect && decided(each, change))
    if (cause)
      Object.assign(cause, {
        calls: [...(cause.calls ?? []), change.name, ...(change.others ?? [])],
        isUncertain: false,
      })
    return !cause
  })
}

function decided({ kind, name, usedBy = [], parent }: Change, { decider, name: call }: Change): boolean {
  if (decider?.kind === 'hook')
    return (
      kind === 'hooks off' ||
      [{ kind, name }, ...usedBy].some((each) => each.kind === 'guard' && each.name === decider.name)
    )
  if (decider?.kind !== 'rule' || !kind.endsWith(' rule') || parent?.kind === 'package') return false
  if (decider.name)
    return [name, name.replace(/ \*\)$/, ':*)'), name.replace(/:\*\)$/, ' *)')].includes(decider.name)
  // The CLI does not say which rule refused a path, so the rule's own text has to show it.
  const { tool, pattern = '' } = parseRule(name)
  const parts = pattern.replace(/^[./~]*\//, '').split(/[*/]+/)
  return pattern ? tool !== 'Bash' && parts.every((part) => call.includes(part)) : call.startsWith(`${tool}(`)
}
