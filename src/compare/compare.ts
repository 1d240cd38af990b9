// The one comparison, whether its inventories come from two commits, two CLIs or a stored report.
import type { Change, Difference, Effect, ItemKind, Parent, Unknown } from '../checks/facts/change.js'
import { groupBy } from '../primitives/groups.js'
import { PERMISSION_MODES } from '../project/settings-keys.js'
import { listOf, onlyIn, type Inventory, type Item, type Role } from './inventory/item.js'

/** A hook runs code, so a new guard widens too, and nobody can tell from its text that a changed one is tighter. */
// prettier-ignore
const EFFECTS: Record<Role, Record<Change['action'], Effect>> = {
  grants: { added: 'widens', removed: 'narrows', changed: 'widens' },
  limits: { added: 'narrows', removed: 'widens', changed: 'widens' },
  guards: { added: 'widens', removed: 'widens', changed: 'widens' },
  offers: { added: 'neutral', removed: 'narrows', changed: 'neutral' },
  informs: { added: 'neutral', removed: 'neutral', changed: 'neutral' },
}

const EFFECT_ORDER: Effect[] = ['widens', 'narrows', 'neutral']
// prettier-ignore
const KIND_ORDER: ItemKind[] = [
  'call', 'hooks off', 'mode', 'policy', 'guard', 'deny rule', 'ask rule', 'allow rule', 'directory', 'hook', 'server', 'tool',
  'plugin', 'marketplace', 'program', 'setting', 'variable', 'granted tool', 'withheld tool', 'skill', 'agent', 'command', 'context',
]
/** These have a value on both sides, or say nothing. */
const MEASURED: ItemKind[] = ['call', 'context']

/** The worst comes first. */
export function compare(before: Inventory, after: Inventory): Difference {
  const isShared = sharedParents(before, after)
  const unknown = [...before.unknown, ...after.unknown].filter(
    ({ parent }) => parent?.kind !== 'server' || isShared(parent),
  )
  const hidden = new Set(unknown.map(keyOfUnknown))
  const isKnown = (item: Item): boolean => !keysThatHide(item).some((key) => hidden.has(key))
  const comparable = ({ items }: Inventory): Item[] =>
    items.filter((item) => isKnown(item) && (!item.isPartOfParent || isShared(item.parent)))
  const [old, current] = [comparable(before), comparable(after)]

  const lost = groupBy(onlyIn(old, current), identityOf)
  const pairs = onlyIn(current, old).map((item) => ({ was: lost.get(identityOf(item))?.shift(), is: item }))
  const changes = [
    ...pairs.flatMap(({ was, is }) => (was ? changed(was, is, after) : single(is, 'added', after))),
    ...[...lost.values()].flat().flatMap((item) => single(item, 'removed', before)),
  ]
  const unproved = pairs.flatMap(({ was, is }): Unknown[] =>
    was && is.isNeeded && mayBeEqual(was, is) ? [{ kind: is.kind, name: is.name, why: 'undecided' }] : [],
  )
  const order = ({ effect, kind }: Change): number =>
    EFFECT_ORDER.indexOf(effect) * 100 + KIND_ORDER.indexOf(kind)
  return {
    changes: [...new Map(changes.map((each) => [keyOfChange(each), each])).values()].sort(
      (a, b) => order(a) - order(b),
    ),
    // What is switched off has nothing to compare.
    notCompared: [...groupBy([...unknown, ...unproved], keyOfUnknown).values()].flatMap((same) =>
      same.some(({ why }) => why === 'switched-off') ? [] : same.slice(0, 1),
    ),
  }
}

export function keyOfChange({ kind, parent, name, action, from, to }: Change): string {
  return JSON.stringify([kind, parent, name, action, from, to])
}

export function hides(unknown: Unknown, subject: Pick<Change, 'kind' | 'parent' | 'name'>): boolean {
  return keysThatHide(subject).includes(keyOfUnknown(unknown))
}

function keysThatHide({ kind, parent, name }: Pick<Item, 'kind' | 'parent' | 'name'>): string[] {
  return [{ kind }, { kind, parent }, { kind, parent, name }].map(keyOfUnknown)
}

function single(item: Item, action: 'added' | 'removed', side: Inventory): Change[] {
  const { name, parent, role, at, value } = item
  const kind = kindOf(item)
  if (item.isCovered || MEASURED.includes(kind)) return []
  // An agent or a package that is not there has the default mode.
  if (kind === 'mode') {
    const usual = { ...item, value: 'default', rank: PERMISSION_MODES.indexOf('default') }
    return action === 'added' ? changed(usual, item, side) : changed(item, usual, side)
  }
  const tools =
    kind === 'server' ? side.items.filter((each) => each.kind === 'tool' && each.parent?.name === name) : []
  const effect = EFFECTS[role][action]
  const values = action === 'added' ? { to: value } : { from: value }
  const isLoss = action === 'removed' && effect === 'narrows'
  return [
    {
      kind,
      name,
      parent,
      action,
      effect,
      at,
      isAtOldLine: action === 'removed',
      ...values,
      toolCount: tools.length || undefined,
      isLoss,
    },
  ]
}

function changed(was: Item, is: Item, after: Inventory): Change[] {
  const { name, parent, role } = is
  const kind = kindOf(was)
  const step = (is.rank ?? NaN) - (was.rank ?? NaN)
  if (mayBeEqual(was, is)) return []
  const effect = Number.isNaN(step) ? EFFECTS[role].changed : step > 0 ? 'widens' : 'narrows'
  // A call that is no longer denied points at what denied it, where that still stands.
  const wasDenied = kind === 'call' && effect === 'widens' && was.rank === 0
  const { decider } = wasDenied ? was : is
  const now = wasDenied ? after.items.find((item) => item.name === decider?.name)?.at : is.at
  const place = { at: now ?? was.at ?? is.at, isAtOldLine: !now && was.at !== undefined }
  const isLoss = effect === 'narrows' && is.isNeeded
  return [
    {
      kind,
      name,
      parent,
      action: 'changed',
      effect,
      ...place,
      from: was.value,
      to: is.value,
      decider,
      isLoss,
    },
  ]
}

function kindOf({ kind, role }: Item): ItemKind {
  return kind === 'hook' && role === 'guards' ? 'guard' : kind
}

function mayBeEqual(...pair: [Item, Item]): boolean {
  const highest = pair.map(({ highestRank, rank = NaN }) => highestRank ?? rank)
  return Math.min(...highest) >= Math.max(...pair.map(({ rank = NaN }) => rank))
}

function sharedParents(...sides: Inventory[]): (parent: Parent | undefined) => boolean {
  const names = sides.map(({ items }) => new Set(items.map(({ kind, name }) => `${kind} ${name}`)))
  return (parent) => !parent || names.every((side) => side.has(`${parent.kind} ${parent.name}`))
}

function identityOf(item: Item): string {
  return JSON.stringify([listOf(item), item.name, item.variant])
}

function keyOfUnknown({ name, ...list }: Omit<Unknown, 'why'>): string {
  return listOf(list) + (name ?? '')
}
