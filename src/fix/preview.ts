// The checkout as some repairs would leave it. Nothing is written, so a harmful repair is never in force.
import type { FileChanges } from '../compare/compare-sides.js'
import { relativePath } from '../primitives/paths.js'
import { isBelow, Tree, type Overlay } from '../project/tree.js'
import { groupBy } from '../primitives/groups.js'
import type { PlannedRepair } from './plan.js'
import { edited } from './writes.js'

/** No two edits of `repairs` may overlap. */
export function previewOf(now: Tree, repairs: PlannedRepair[]): FileChanges & { tree: Tree } {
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
    const [from, to] = [nameOf(repair.file), nameOf(repair.to)]
    for (const [file, entry] of [...entries].filter(([file]) => isBelow(from, file))) {
      const moved = to + file.slice(from.length)
      entries.delete(file)
      entries.set(moved, entry)
      overlay.set(moved, overlay.get(file) ?? { from: file })
      renames.set(file, moved)
    }
  }
  return {
    tree: new Tree(now.root, { ...now.listing, entries }, { absent: renames.keys(), overlay }),
    changed: new Set([...overlay.keys(), ...runBits, ...renames.keys()]),
    renames,
  }
}
