// Keeps the repairs that grant nothing and lose nothing, by the comparison that a pull request gets.
import path from 'node:path'
import type { Change } from '../checks/facts/change.js'
import type { StepFacts } from '../checks/facts/facts.js'
import { compareSides, type FileChanges } from '../compare/compare-sides.js'
import { markCoveredByName } from '../compare/coverage.js'
import { Git } from '../compare/git/git.js'
import { workTreeAt } from '../compare/git/work-tree.js'

import { filesReachedBy } from '../compare/inventory/item.js'
import { answersOf } from '../compare/inventory/reading.js'
import type { Config } from '../config/config.js'
import type { Environment } from '../config/credentials.js'
import { givenBy, readSide, type Side } from '../compare/side.js'
import { relativePath } from '../primitives/paths.js'
import { PROMPT_FOLDERS } from '../project/prompt-files.js'
import { isInside } from '../project/folders.js'
import { isBelow, Tree } from '../project/tree.js'
import { mayApprove } from './hook-power.js'
import { losesNothing } from './moves.js'
import { distinctRepairs, effectOf, type PlannedRepair } from './plan.js'
import { movedBy, previewOf } from './preview.js'
import { withoutOverlaps } from './writes.js'

export interface Checkout {
  root: string
  config: Config

  /** What the last check of these files found. */
  facts: StepFacts
  env: Environment
  halted: AbortSignal
}

export async function harmlessOf(repairs: PlannedRepair[], checkout: Checkout): Promise<PlannedRepair[]> {
  const { root, config, env, halted } = checkout
  const onDisk = workTreeAt(root)
  // A command may name a file at the place to which a repair would move it.
  const absent = repairs.flatMap((each) =>
    each.kind === 'move' ? movedBy(each, onDisk).map(([, to]) => to) : [],
  )
  const now = readSide(new Tree(root, onDisk.listing, { absent }), givenBy(config, root))
  const git = Git.at(root, env, halted)
  let waiting: PlannedRepair[] = []
  for (const repair of distinctRepairs(repairs))
    if (isInOwnRepository(repair, now))
      if (repair.kind !== 'move' || (await losesNothing(repair, now, git).catch(() => false)))
        waiting.push(repair)

  const harmless = new Set<string>()
  while (waiting.length > 0) {
    const round = withoutOverlaps(waiting)
    const kept: PlannedRepair[] = []
    // Most sets are harmless as a whole, which takes one comparison.
    const admit = async (some: PlannedRepair[]): Promise<void> => {
      if (!(await widens([...kept, ...some], now, checkout))) return void kept.push(...some)
      if (some.length === 1) return
      await admit(some.slice(0, some.length >> 1))
      await admit(some.slice(some.length >> 1))
    }
    await admit(round)
    for (const repair of kept) harmless.add(effectOf(repair))
    waiting = waiting.filter((repair) => !round.includes(repair))
  }
  return repairs.filter((repair) => harmless.has(effectOf(repair)))
}

/** Nothing can be shown of a file that the comparison does not read, such as a built one. */
function isInOwnRepository(repair: PlannedRepair, { tree, paths }: Side): boolean {
  const [file = '', to = file] = pathsOf(repair).map((each) => relativePath(tree.root, each))
  return (
    (repair.kind === 'move' ? tree.isFile(file) || tree.isFolder(file) : paths.has(file)) &&
    !tree.listing.submodules.some(
      (folder) => isBelow(folder, file) || isBelow(file, folder) || isBelow(folder, to),
    )
  )
}

async function widens(
  repairs: PlannedRepair[],
  now: Side,
  { root, config, facts }: Checkout,
): Promise<boolean> {
  const { tree, ...files } = previewOf(now, repairs)
  const revived = revivedBy(repairs, now, facts)
  const before = now.items.filter(({ at }) => !revived.some((place) => at && isInside(place, at.file)))
  const { items } = readSide(tree, givenBy(config, root))
  // A hook that cannot approve is no harm, nor is its code. Of any other, even the spelling of its path must stay.
  const harmless = new Set(items.filter((item) => item.watches && !mayApprove(item, items, tree)))
  const itsCode = filesReachedBy(harmless)
  const after = items
    .filter((item) => !harmless.has(item))
    .map((item) => (item.watches ? { ...item, meanings: item.meanings?.slice(0, 1) } : item))
  const { changes } = await compareSides(
    { tree: now.tree, items: before, unknown: [] },
    { tree, items: after, unknown: [] },
    files,
    markCoveredByName,
  )
  return changes
    .filter(({ effect, kind, name }) => effect === 'widens' && !(kind === 'file' && itsCode.has(name)))
    .some((change) => !isTheRepair(change, changes, repairs, files))
}

/** The files and plugins that the CLI drops whole. If a repair touches one, all that it holds counts as new. */
function revivedBy(repairs: PlannedRepair[], { homes, tree }: Side, facts: StepFacts): string[] {
  const { ignoredSettings, unparsedFrontmatter, unloadedPlugins } = answersOf(facts)
  const touched = repairs.flatMap(pathsOf)
  const ofPlugins = repairs.flatMap(({ file, finding }) => {
    if (!finding.rule.id.startsWith('plugins/') || !file.endsWith('.json')) return []
    if (path.basename(file) !== 'marketplace.json') return file
    const plugins = homes.filter(({ manifests }) => manifests)
    const named = plugins.filter(({ parent }) => parent?.name === finding.subject)
    return (named.length > 0 ? named : plugins).map(({ folder }) => tree.onDisk(folder))
  })
  return [
    ...[...ignoredSettings, ...unparsedFrontmatter, ...unloadedPlugins].filter((place) =>
      touched.some((file) => isInside(place, file)),
    ),
    ...ofPlugins,
  ]
}

/** A repair replaces a mistake, which its finding has shown to do nothing, and prompts move with their material. */
function isTheRepair(
  { kind, name, action, watches, parent }: Change,
  all: Change[],
  repairs: PlannedRepair[],
  { changed, renames }: FileChanges,
): boolean {
  const isMaterial = name.split('/').some((folder) => Object.hasOwn(PROMPT_FOLDERS, folder))
  if (kind === 'file')
    return renames.has(name) || (isMaterial && (!changed.has(name) || [...renames.values()].includes(name)))
  const isMistake = repairs.some(({ finding }) => finding.subject === name)
  if (kind === 'key') return action === 'removed' || (action === 'changed' && isMistake)
  const isReplaced = all.some(
    (each) => each.kind === kind && each.parent?.name === parent?.name && each.effect === 'narrows',
  )
  return action === 'removed' && (watches !== undefined || isMistake || isReplaced)
}

function pathsOf(repair: PlannedRepair): string[] {
  return repair.kind === 'move' ? [repair.file, repair.to] : [repair.file]
}
