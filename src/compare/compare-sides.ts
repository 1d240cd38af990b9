// Compares two sides: the readers explain what they can, and whatever is left is a row that may widen.
import type { Change, Difference } from '../checks/facts/change.js'
import { codeChanges } from './code-changes.js'
import { compare } from './compare.js'
import { filesReachedBy, type Inventory } from './inventory/item.js'
import { followRenames } from './renames.js'
import { rowsOf } from './rows.js'
import type { Side } from './side.js'

export interface Compared extends Pick<Side, 'tree'>, Inventory {}

export interface FileChanges {
  /** Every file whose bytes or mode differ, of the set-up or not. */
  changed: Set<string>
  /** From the old path to the new one. */
  renames: Map<string, string>
}

/** `markCovered` may ask the CLI which rules a wider one makes needless. */
export async function compareSides(
  base: Compared,
  head: Compared,
  { changed, renames }: FileChanges,
  markCovered: (before: Inventory, after: Inventory) => Promise<void> | void,
): Promise<Difference> {
  const renamed = followRenames(base, head, renames)
  const before = { ...base, items: renamed.items }
  await markCovered(before, head)
  const { changes, notCompared } = compare(before, head)
  const reached = { added: filesReachedBy(head.items), removed: filesReachedBy(before.items) }
  // A script comes and goes with the command that runs it.
  const isOfCommand = ({ kind, name, action }: Change): boolean =>
    kind === 'file' && action !== 'changed' && reached[action].has(name)
  const code = codeChanges(before, head, changed)
  return {
    changes: rowsOf([...code, ...changes.filter((change) => !isOfCommand(change)), ...renamed.changes]),
    notCompared,
  }
}
