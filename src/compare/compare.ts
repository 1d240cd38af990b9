// The one comparison, whether its inventories come from two commits, two CLIs or a stored report.
import type {
  Change,
  Difference,
  Effect,
  FieldChange,
  ItemKind,
  Parent,
  Unknown,
} from '../checks/facts/change.js'
import { groupBy } from '../primitives/groups.js'
import { PERMISSION_MODES } from '../project/settings-keys.js'
import { listOf, onlyIn, type Inventory, type Item, type Role } from './inventory/item.js'

type Outcome = Effect | 'may widen'

/** A hook runs code, so a new guard widens too, and nobody can tell from its text that a changed one is tighter. */
// prettier-ignore
const OUTCOMES: Record<Role, Record<Change['action'], Outcome>> = {
  grants: { added: 'widens', removed: 'narrows', changed: 'widens' },
  limits: { added: 'narrows', removed: 'widens', changed: 'widens' },
  guards: { added: 'widens', removed: 'may widen', changed: 'widens' },
  unknown: { added: 'may widen', removed: 'may widen', changed: 'may widen' },
  hides: { added: 'may widen', removed: 'neutral', changed: 'may widen' },
  offers: { added: 'neutral', removed: 'narrows', changed: 'neutral' },
  informs: { added: 'neutral', removed: 'neutral', changed: 'neutral' },
}

/** These have a value on both sides, or say nothing. */
const MEASURED: ItemKind[] = ['call', 'context']

export function compare(before: Inventory, after: Inventory): Difference {
  const isShared = sharedParents(before, after)
  const unknown = [...before.unknown, ...after.unknown].filter(
    ({ parent }) => parent?.kind !== 'server' || isShared(parent),
  )
  const hidden = new Set(unknown.map(keyOfUnknown))
  const isKnown = (item: Item): boolean => !keysThatHide(item).some((key) => hidden.has(key))
  const comparable = ({ items }: Inventory): Item[] =>
    items.filter((item) => isKnown(item) && (!item.isPartOfParent || isShared(item.parent)))
  const old = comparable(before).filter((item) => !item.endsWithParent || isShared(item.parent))
  const current = comparable(after)
  const { pairs, lost } = paired(onlyIn(old, current), onlyIn(current, old))
  const changes = [
    ...pairs.flatMap(({ was, is }) => (was ? changed(was, is, after) : single(is, 'added', after))),
    ...lost.flatMap((item) => single(item, 'removed', before)),
  ]
  const unproved = pairs.flatMap(({ was, is }): Unknown[] =>
    was && is.isNeeded && mayBeEqual(was, is) ? [{ kind: is.kind, name: is.name, why: 'undecided' }] : [],
  )
  return {
    changes: [...new Map(changes.map((each) => [keyOfChange(each), each])).values()],
    // What is switched off has nothing to compare.
    notCompared: [...groupBy([...unknown, ...unproved], keyOfUnknown).values()].flatMap((same) =>
      same.some(({ why }) => why === 'switched-off') ? [] : same.slice(0, 1),
    ),
  }
}

/** Gives each gained item the lost one that it replaces: of its name, or else in its slot. */
export function paired(lost: Item[], gained: Item[]): { pairs: { was?: Item; is: Item }[]; lost: Item[] } {
  const pairs: { was?: Item; is: Item }[] = gained.map((is) => ({ is }))
  const left = new Set(lost)
  const keys = [
    (item: Item) => JSON.stringify([listOf(item), item.name, item.variant, item.slot]),
    (item: Item) => JSON.stringify([listOf(item), item.name, item.variant]),
    (item: Item) => item.slot && listOf(item) + item.slot,
  ]
  for (const keyOf of keys) {
    const waiting = groupBy(left, keyOf)
    for (const pair of pairs) {
      const key = keyOf(pair.is)
      pair.was ??= key ? waiting.get(key)?.shift() : undefined
      if (pair.was) left.delete(pair.was)
    }
  }
  return { pairs, lost: [...left] }
}

export function keyOfChange({
  kind,
  parent,
  name,
  action,
  effect,
  from,
  to,
  watches,
  fields,
}: Change): string {
  return JSON.stringify([kind, parent, name, action, effect, from, to, watches, fields])
}

export function hides(unknown: Unknown, subject: Pick<Change, 'kind' | 'parent' | 'name'>): boolean {
  return keysThatHide(subject).includes(keyOfUnknown(unknown))
}

function keysThatHide({ kind, parent, name }: Pick<Item, 'kind' | 'parent' | 'name'>): string[] {
  return [{ kind }, { kind, parent }, { kind, parent, name }].map(keyOfUnknown)
}

function effectOf(outcome: Outcome, isUncertain = false): Pick<Change, 'effect' | 'isUncertain'> {
  const effect = outcome === 'may widen' ? 'widens' : outcome
  return { effect, isUncertain: outcome === 'may widen' || (effect === 'widens' && isUncertain) }
}

function single(item: Item, action: 'added' | 'removed', side: Inventory): Change[] {
  const { kind, name, parent, role, at, value, watches } = item
  if (item.isCovered || MEASURED.includes(kind)) return []
  // Where no mode is set, the default one holds.
  if (kind === 'mode') {
    const usual = { ...item, value: 'default', rank: PERMISSION_MODES.indexOf('default') }
    return action === 'added' ? changed(usual, item, side) : changed(item, { ...usual, at: undefined }, side)
  }
  const tools =
    kind === 'server' ? side.items.filter((each) => each.kind === 'tool' && each.parent?.name === name) : []
  const outcome = effectOf(OUTCOMES[role][action], item.isUncertain)
  return [
    {
      kind,
      name,
      parent,
      action,
      ...outcome,
      at,
      isAtOldLine: action === 'removed',
      ...(action === 'added' ? { to: value, fields: fieldChanges({}, item.fields) } : { from: value }),
      watches,
      toolCount: tools.length || undefined,
      isLoss: action === 'removed' && outcome.effect === 'narrows',
    },
  ]
}

function changed(was: Item, is: Item, after: Inventory): Change[] {
  if (mayBeEqual(was, is)) return []
  const { kind, name, parent, watches } = is
  const step = (is.rank ?? NaN) - (was.rank ?? NaN)
  // With another role, it is the loss of one thing and the gain of another.
  const byRole =
    was.role === is.role ? [OUTCOMES[is.role].changed] : [OUTCOMES[was.role].removed, OUTCOMES[is.role].added]
  const worst =
    (['widens', 'may widen', 'narrows'] as const).find((each) => byRole.includes(each)) ?? 'neutral'
  const outcome = Number.isNaN(step)
    ? effectOf(worst, is.isUncertain)
    : effectOf(step > 0 ? 'widens' : 'narrows')
  // A call that is no longer denied points at what denied it, where that still stands.
  const wasDenied = kind === 'call' && outcome.effect === 'widens' && was.rank === 0
  const { decider } = wasDenied ? was : is
  const now = wasDenied ? after.items.find((item) => item.name === decider?.name)?.at : is.at
  const fields = fieldChanges(was.fields, is.fields)
  return [
    {
      kind,
      name,
      parent,
      action: 'changed',
      ...outcome,
      at: now ?? was.at ?? is.at,
      isAtOldLine: !now && was.at !== undefined,
      ...(was.name === name || fields ? { from: was.value, to: is.value } : { from: was.name, to: name }),
      fields,
      watches,
      decider,
      isLoss: outcome.effect === 'narrows' && is.isNeeded,
    },
  ]
}

function fieldChanges(before: Item['fields'] = {}, after: Item['fields'] = {}): FieldChange[] | undefined {
  const [old, current] = [new Map(Object.entries(before)), new Map(Object.entries(after))]
  const changes = [...new Set([...current.keys(), ...old.keys()])].flatMap((name): FieldChange[] => {
    const [was, is] = [old.get(name), current.get(name)]
    if (was?.digest === is?.digest) return []
    return [{ name, action: !was ? 'added' : is ? 'changed' : 'removed', from: was?.shown, to: is?.shown }]
  })
  return changes.length > 0 ? changes : undefined
}

function mayBeEqual(...pair: [Item, Item]): boolean {
  const highest = pair.map(({ highestRank, rank = NaN }) => highestRank ?? rank)
  return Math.min(...highest) >= Math.max(...pair.map(({ rank = NaN }) => rank))
}

/** A package and a file that a step names have no item of their own. */
function sharedParents(...sides: Inventory[]): (parent: Parent | undefined) => boolean {
  const names = sides.map(({ items }) => new Set(items.map(({ kind, name }) => `${kind} ${name}`)))
  return (parent) =>
    !parent ||
    parent.kind === 'package' ||
    parent.kind === 'file' ||
    names.every((side) => side.has(`${parent.kind} ${parent.name}`))
}

function keyOfUnknown({ name, ...list }: Omit<Unknown, 'why'>): string {
  return listOf(list) + (name ?? '')
}
