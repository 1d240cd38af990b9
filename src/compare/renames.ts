// Follows what moved or got another name, which by itself gains nothing and must hide nothing.
import type { Change, Parent } from '../checks/facts/change.js'
import { groupBy } from '../primitives/groups.js'
import { relativePath } from '../primitives/paths.js'
import { isBelow, type Tree } from '../project/tree.js'
import type { Item } from './inventory/item.js'

const NAMED_KINDS = ['skill', 'command', 'agent', 'step']

/** The base's items under their present names, and a row for each skill, command, agent or step that was renamed. */
export function followRenames(
  before: { tree: Tree; items: Item[] },
  after: { tree: Tree; items: Item[] },
  renames: Map<string, string>,
): { items: Item[]; changes: Change[] } {
  const fileOf = ({ at }: Item, { tree }: typeof before): string => relativePath(tree.root, at?.file ?? '')
  const isNamed = ({ kind }: Item): boolean => NAMED_KINDS.includes(kind)
  const present = new Set(after.items.filter(isNamed).map(keyOf))
  const known = new Set(before.items.filter(isNamed).map(keyOf))
  const arrived = groupBy(
    after.items.filter((item) => isNamed(item) && !known.has(keyOf(item))),
    (item) => `${fileOf(item, after)} ${item.variant}`,
  )
  const parents = new Map<string, Parent>()
  const changes: Change[] = []
  for (const item of before.items) {
    const file = fileOf(item, before)
    const moved = renames.get(file) ?? file
    const now =
      isNamed(item) && !present.has(keyOf(item))
        ? arrived.get(`${moved} ${item.variant}`)?.shift()
        : undefined
    // A skill's keys mean other things in an agent.
    if (now && (now.kind === 'agent') === (item.kind === 'agent')) {
      parents.set(keyOf(item), { kind: now.kind as Parent['kind'], name: now.name })
      changes.push({
        kind: now.kind,
        name: now.name,
        action: 'changed',
        effect: 'neutral',
        at: now.at,
        from: item.name,
        to: now.name,
      })
    }
    const inner =
      item.parent?.kind === 'package' && isBelow(item.parent.name, file)
        ? file.slice(item.parent.name.length)
        : undefined
    if (
      item.parent &&
      inner &&
      moved !== file &&
      moved.endsWith(inner) &&
      !hasFiles(item.parent.name, after.tree)
    )
      parents.set(keyOf(item.parent), { kind: 'package', name: moved.slice(0, -inner.length) })
  }
  const items = before.items.flatMap((item): Item[] => {
    const parent = item.parent && (parents.get(keyOf(item.parent)) ?? item.parent)
    // A package whose whole folder is gone has lost no guard, since nobody can work there.
    if (parent?.kind === 'package' && !hasFiles(parent.name, after.tree)) return []
    return [
      { ...item, ...(isNamed(item) && (parents.get(keyOf(item)) as Pick<Item, 'kind' | 'name'>)), parent },
    ]
  })
  return { items, changes }
}

function keyOf({ kind, name }: Item | Parent): string {
  return `${kind} ${name}`
}

function hasFiles(folder: string, tree: Tree): boolean {
  const has = (file: string): boolean => tree.kindOf(file) !== undefined || tree.childrenOf(file).some(has)
  return folder === '.' || has(folder)
}
