// Changes to what the commands of both sides reach. Nobody can tell from code whether it now does less, so each may widen.
import type { Change } from '../checks/facts/change.js'
import { groupBy } from '../primitives/groups.js'
import { isProse } from '../project/file-types.js'
import type { Part } from '../project/reach/packages.js'
import { baseNameOf, type Tree } from '../project/tree.js'
import { paired } from './compare.js'
import type { Command } from './inventory/commands.js'
import { meaningsOf, onlyIn, type Item } from './inventory/item.js'

interface Side {
  tree: Tree
  items: Item[]
}

type Runner = Item & { command: Command }

/** `changed` are all files that differ, of the set-up or not. */
export function codeChanges(before: Side, after: Side, changed: Set<string>): Change[] {
  const unexplained = [...changed].filter((file) => !isProse(file))
  const changes = pairsOf(before.items, after.items).flatMap(([was, is]): Change[] => {
    const usedBy = [{ kind: is.kind, name: is.name }]
    const row = (file: string, fields: Partial<Change> = {}): Change => {
      const [existed, exists] = [before.tree.kindOf(file), after.tree.kindOf(file)]
      // To anything but a guard, prose is instructions for the model.
      const isWords = isProse(file) && is.kind !== 'guard'
      return {
        kind: isWords ? 'instructions' : [existed, exists].includes('submodule') ? 'submodule' : 'code',
        name: file,
        action: !existed ? 'added' : exists ? 'changed' : 'removed',
        effect: isWords ? 'neutral' : 'widens',
        isUncertain: !isWords,
        at: { file: (exists ? after : before).tree.onDisk(file) },
        isAtOldLine: !exists,
        usedBy,
        ...fields,
      }
    }
    const files = changedFiles(was.command, is.command, before.tree, after.tree)
    const unread = is.command.reach.unread.filter((file) => !files.includes(file))
    return [
      ...files.map((file) => row(file)),
      ...changedParts(was.command, is.command, changed).map(([old, now]) => {
        const { file, name } = (now ?? old) as Part
        return row(file, { part: name, from: old?.version, to: now?.version })
      }),
      ...(unexplained.length > 0 ? unread.slice(0, 1) : []).map((file) => row(file, { kind: 'unfollowed' })),
      ...(is.command.looseness > was.command.looseness ? [loosened(is)] : []),
    ]
  })
  return [...groupBy(changes, ({ kind, name, part }) => JSON.stringify([kind, name, part])).values()].map(
    (same) => ({
      ...(same[0] as Change),
      usedBy: same[0]?.usedBy && [
        ...new Map(same.flatMap(({ usedBy = [] }) => usedBy).map((each) => [each.name, each])).values(),
      ],
    }),
  )
}

/** Each command of the head with the base's that it continues. A new one is a change by itself. */
function pairsOf(...sides: [Item[], Item[]]): [Runner, Runner][] {
  const [old = [], current = []] = sides.map((items) => items.filter(({ command }) => command))
  const byMeaning = new Map(old.flatMap((item) => meaningsOf(item).map((meaning) => [meaning, item])))
  const same = current.map((is) => ({
    is,
    was: meaningsOf(is)
      .map((meaning) => byMeaning.get(meaning))
      .find(Boolean),
  }))
  const { pairs } = paired(onlyIn(old, current), onlyIn(current, old))
  return [...same, ...pairs].flatMap(({ was, is }) => (was ? [[was, is] as [Runner, Runner]] : []))
}

function changedFiles(was: Command, is: Command, before: Tree, after: Tree): string[] {
  const keysOf = ({ reach, script }: Command, tree: Tree): Map<string, string> =>
    new Map(
      reach.files.map((file) => [file, `${file === script ? '' : baseNameOf(file)} ${tree.idOf(file)}`]),
    )
  const [old, current] = [keysOf(was, before), keysOf(is, after)]
  // A script may move with its bytes intact, and take its files along, if its command follows it.
  const hasMoved = was.line !== is.line && was.withScript === is.withScript
  const isMoved = (key: string | undefined, others: Map<string, string>): boolean =>
    hasMoved && key !== undefined && [...others.values()].includes(key)
  return [...new Set([...current.keys(), ...old.keys()])].filter((file) => {
    if (before.idOf(file) === after.idOf(file)) return false
    if (!after.kindOf(file)) return !isMoved(old.get(file), current)
    return before.kindOf(file) !== undefined || !isMoved(current.get(file), old)
  })
}

function changedParts(was: Command, is: Command, changed: Set<string>): (Part | undefined)[][] {
  const byName = ({ reach }: Command): Map<string, Part> =>
    new Map(reach.parts.map((part) => [`${part.file} ${part.name}`, part]))
  const [old, current] = [byName(was), byName(is)]
  return [...new Map([...old, ...current])]
    .filter(([key, { file }]) => changed.has(file) && old.get(key)?.text !== current.get(key)?.text)
    .map(([key]) => [old.get(key), current.get(key)])
}

/** Its script is now lost after a `cd`, or in a folder whose name has a space. */
function loosened({ kind, name, parent, at, watches }: Runner): Change {
  const fields = [{ name: 'how its script is found', action: 'changed' } as const]
  return { kind, name, parent, at, watches, fields, action: 'changed', effect: 'widens', isUncertain: true }
}
