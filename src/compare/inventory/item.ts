// What a set-up lets Claude Code do, as a flat list in which formatting and order no longer show.
import type { ItemKind, Parent, Unknown } from '../../checks/facts/change.js'
import type { Decider } from '../../checks/facts/rehearsal.js'
import type { Place } from '../../primitives/finding.js'

/** What having the thing does. `compare` turns that into the effect of gaining, losing or changing it. */
export type Role = 'grants' | 'limits' | 'guards' | 'offers' | 'informs'

export interface Item {
  kind: ItemKind
  name: string
  parent?: Parent
  role: Role
  at?: Place
  /** Tells it from others of its name. */
  variant?: string
  /** Two items that share one of these mean the same, whatever they are called. They are never shown. */
  meanings?: string[]
  /** Its value, where that is safe to show. */
  value?: string
  /** Of two values, the higher lets Claude Code do more. */
  rank?: number
  /** Its true rank may be as high as this. */
  highestRank?: number
  /** It comes and goes with its holder, and is then no change of its own. */
  isPartOfParent?: true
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

function meaningsOf(item: Item): string[] {
  const meanings = item.meanings ?? [JSON.stringify([item.name, item.variant, item.value])]
  return meanings.map((meaning) => listOf(item) + meaning)
}

/** The items of `one` that `other` has nothing of the same meaning for. */
export function onlyIn(one: Item[], other: Item[]): Item[] {
  const known = new Set(other.flatMap(meaningsOf))
  return one.filter((item) => !meaningsOf(item).some((meaning) => known.has(meaning)))
}
