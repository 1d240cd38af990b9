// The checkout as some repairs would leave it. Nothing is written, so a harmful repair is never in force.
import type { FileChanges } from '../compare/compare-sides.js'
import type { Side } from '../compare/side.js'
import { relativePath } from '../primitives/paths.js'
import { isBelow, Tree, type Overlay } from '../project/tree.js'
import { groupBy } from '../primitives/groups.js'
import type { PlannedRepair } from './plan.js'
import { edited } from './writes.js'

/** No two edits may overlap. The side's tree must have the moves' destinations as absent paths. */
export function previewOf(
  { tree: now, items }: Side,
  repairs: PlannedRepair[],
): FileChanges & { tree: Tree } {
  const entries = new Map(now.listing.entries)
  const overlay: Overlay = new Map()
  const renames = new Map<string, string>()
  const nameOf = (file: string): string => relativePath(now.root, file)
  const edits = repairs.filter((repair) => repair.kind === 'edit')
  for (const [file, own] of groupBy(edits, (repair) => repair.file))
    overlay.set(nameOf(file), { text: edited(own) })
  const runBits = repairs.flatMap(({ kind, file }) => (kind === 'run-bit' ? nameOf(file) : []))
  for (const file of runBits) entries.set(file, { kind: 'executable' })
  for (const repair of repairs) {
    if (repair.kind !== 'move') continue
    for (const [file, moved] of movedBy(repair, now)) {
      const entry = entries.get(file)
      if (!entry) continue
      entries.delete(file)
      entries.set(moved, entry)
      overlay.set(moved, overlay.get(file) ?? { from: file })
      renames.set(file, moved)
    }
  }
  const tree = new Tree(now.root, { ...now.listing, entries }, { absent: now.paths, overlay })
  const changed = new Set([...overlay.keys(), ...runBits, ...renames.keys()])
  if (!items.some(({ command }) => command?.reach.files.some((file) => changed.has(file))))
    tree.reuse(now, changed)
  return { tree, changed, renames }
}

/** Each file that a move takes, with its new path. */
export function movedBy({ file, to }: { file: string; to: string }, tree: Tree): [string, string][] {
  const [from = '', destination] = [file, to].map((each) => relativePath(tree.root, each))
  return [...tree.listing.entries.keys()]
    .filter((each) => isBelow(from, each))
    .map((each) => [each, destination + each.slice(from.length)])
}
