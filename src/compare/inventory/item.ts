// What a set-up lets Claude Code do, as a flat list in which formatting and order no longer show.
import { createHash } from 'node:crypto'
import type { Change, ItemKind, Parent, Unknown } from '../../checks/facts/change.js'
import type { Decider } from '../../checks/facts/rehearsal.js'
import type { Place } from '../../primitives/finding.js'
import { isObject } from '../../primitives/json.js'
import type { Command } from './commands.js'

/**
 * What having the thing does. `compare` turns that into the effect of gaining, losing or changing it. One that `hides`
 * stands for something that cannot be read, whose own items appear once it can.
 */
export type Role = 'grants' | 'limits' | 'guards' | 'offers' | 'informs' | 'unknown' | 'hides'

export interface Item {
  kind: ItemKind
  name: string
  parent?: Parent
  role: Role
  at?: Place
  /** Tells it from others of its name. */
  variant?: string
  /** An item that goes and one that comes in the same slot are one that changed, whatever they are called. */
  slot?: string
  /** Two items that share one of these mean the same, whatever they are called. They are never shown. */
  meanings?: string[]
  /** Its value, where that is safe to show. */
  value?: string
  /** Its parts, by which a change to it is described. */
  fields?: Record<string, { digest: string; shown?: string }>
  watches?: Change['watches']
  command?: Command
  /** Of two values, the higher lets Claude Code do more. */
  rank?: number
  /** Its true rank may be as high as this. */
  highestRank?: number
  /** Where it widens, that is only a possibility. */
  isUncertain?: boolean
  /** It comes and goes with its parent, and is then no change of its own. */
  isPartOfParent?: boolean
  /** It goes with its parent, but is a change of its own when both come. */
  endsWithParent?: boolean
  /** A wider item on the other side does all that this one does. */
  isCovered?: boolean
  decider?: Decider
  /** A call that has to go through. */
  isNeeded?: boolean
}

export interface Inventory {
  items: Item[]
  unknown: Unknown[]
}

export function joinInventories(parts: Partial<Inventory>[]): Inventory {
  return {
    items: parts.flatMap(({ items = [] }) => items),
    unknown: parts.flatMap(({ unknown = [] }) => unknown),
  }
}

/** Equal for items that stand in the same list. */
export function listOf({ kind, parent }: Pick<Item, 'kind' | 'parent'>): string {
  return JSON.stringify([kind, parent?.kind, parent?.name])
}

export function meaningsOf(item: Item): string[] {
  const meanings = item.meanings ?? [JSON.stringify([item.name, item.variant, item.value])]
  return meanings.map((meaning) => listOf(item) + meaning)
}

/** The items of `one` that `other` has nothing of the same meaning for. */
export function onlyIn(one: Item[], other: Item[]): Item[] {
  const known = new Set(other.flatMap(meaningsOf))
  return one.filter((item) => !meaningsOf(item).some((meaning) => known.has(meaning)))
}

/** Stands for a value that is never shown. The order of keys does not matter. */
export function digestOf(value: unknown): string {
  const text = JSON.stringify(value, (_, each: unknown) =>
    isObject(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  )
  return createHash('sha256')
    .update(text ?? '')
    .digest('hex')
}

/** A key that no reader explains, or one that is known to grant nothing. */
export function keyItem(
  name: string,
  value: unknown,
  at: Place | undefined,
  role: 'unknown' | 'informs' = 'unknown',
): Item {
  return {
    kind: role === 'unknown' ? 'key' : 'setting',
    name,
    role,
    at,
    meanings: [digestOf([name, value])],
    endsWithParent: true,
  }
}

/** Many commands share one reach, so each is gone through once. */
export function filesReachedBy(items: Iterable<Item>): Set<string> {
  const reaches = new Set([...items].flatMap(({ command }) => command?.reach ?? []))
  return new Set([...reaches].flatMap(({ files }) => files))
}
