// Compares the checkout with the base commit, which is inspected too where its files alone cannot tell enough.
import path from 'node:path'
import type { Change, Comparison, Difference, MissingBase, Unknown } from '../checks/facts/change.js'
import { rehearsedCalls, type StepFacts } from '../checks/facts/facts.js'
import { judge } from '../checks/judge/judge.js'
import type { Base } from '../checks/judge/old-findings.js'
import type { Config } from '../config/config.js'
import type { StepContext } from '../inspect/inspect.js'
import { isCode } from '../project/file-types.js'
import type { Commits } from './commits.js'
import { compareSides, type Compared } from './compare-sides.js'
import type { Sides } from './copier.js'
import { markCovered, markCoveredByName } from './coverage.js'
import { inspectCopy, type Inspected } from './inspect-copy.js'
import { callInventory } from './inventory/calls.js'
import { joinInventories } from './inventory/item.js'
import { itemsOfFiles } from './inventory/of-files.js'
import { contextSize, toolInventory } from './inventory/of-inspection.js'
import { policyItems } from './inventory/policy.js'
import { answersOf } from './inventory/reading.js'
import { untouchedTest, withoutUnbuiltScripts } from './old-failures.js'
import { whyUninspected, withCallsOf } from './other-side.js'
import type { Side } from './side.js'
import { staleVersions } from './stale-versions.js'

export type AgainstBase = { comparison: Comparison; base?: Base } | { missingBase: MissingBase }

export async function compareWithBase(
  config: Config,
  facts: StepFacts,
  commits: Commits,
  context: StepContext,
): Promise<AgainstBase> {
  const { wanted, commit, checkout } = commits
  context.sink.log(`Comparing with ${wanted.name} at ${commit.slice(0, 7)}`)
  const between = { kind: 'commits', origin: wanted.origin, name: wanted.name, commit } as const
  const ignored: Unknown[] = config.launch?.projectNote
    ? [{ kind: 'call', name: '', why: 'project-ignored' }]
    : []
  const told = (
    sides: Pick<Sides, 'changed'>,
    head: Side,
    { changes, notCompared }: Difference,
  ): Comparison => ({
    sides: between,
    changes,
    notCompared: [...ignored, ...builtCode(head, sides.changed), ...notCompared],
  })
  const unchanged = commits.sides ? await compareFiles(commits.sides) : { changes: [], notCompared: [] }
  const isTouched = unchanged.changes.length > 0 || touchedFiles(commits.sides).length > 0
  if (!isTouched && !needsBase(config, facts)) return { comparison: told(commits, commits.own, unchanged) }

  const sides = commits.sides ?? (await commits.copyLate())
  const { from, to } = sides.head
  const own = { config, facts }
  const head =
    from && to ? await inspectCopy({ ...sides.head, from, to }, { ...own, side: commits.own }, context) : own
  const base = await inspectCopy(sides.base, { config, facts: head.facts, side: sides.head }, context)
  const toCheckout = (text: string): string =>
    text.replaceAll(sides.base.to, sides.base.from).replaceAll(to ?? '\0', from ?? '')
  const cause =
    whyUninspected(base.facts) ??
    whyUninspected({ ...head.facts, errors: head === own ? [] : head.facts.errors })
  if (cause)
    return {
      missingBase: { origin: wanted.origin, cause: `Claude Code did not start in it (${toCheckout(cause)})` },
    }

  const headFacts = await withCallsOf(base.facts, head.config, head.facts, context)
  const [before, after] = [
    inspected(sides.base, base, true),
    inspected(sides.head, { ...head, facts: headFacts }, head !== own),
  ]
  const difference = await compareSides(before, after, sides, (...both) => markCovered(...both, own, context))
  const touched = touchedCommands(difference.changes)
  const changes = difference.changes
    // Without a changed file, only a build can have changed the size of the context.
    .filter(({ kind }) => isTouched || kind !== 'context')
    .map((change) => ({ ...change, at: change.at && { ...change.at, file: toCheckout(change.at.file) } }))
  const notCompared = difference.notCompared.filter(({ parent }) =>
    parent?.kind === 'server' ? touched.has(parent.name) : touched.size > 0,
  )
  const inCheckout = (file: string): string => path.join(checkout.root, file)
  return {
    comparison: {
      ...told(sides, sides.head, { changes, notCompared }),
      staleVersions: staleVersions(sides).map((each) => ({
        ...each,
        at: each.at && { ...each.at, file: toCheckout(each.at.file) },
      })),
      serversUpInBase: base.facts.servers?.flatMap(({ name, status, toolListError }) =>
        status === 'connected' && !toolListError ? name : [],
      ),
    },
    base: {
      facts: withoutUnbuiltScripts(base.facts, sides),
      verdictOptions: base.config.verdictOptions,
      toCheckout,
      renames: new Map([...sides.renames].map(([old, now]) => [inCheckout(old), inCheckout(now)])),
      isUntouched: untouchedTest(sides, after.items, touched, { facts, root: checkout.root }),
    },
  }
}

function compareFiles(sides: Sides): Promise<Difference> {
  const written = ({ tree, items }: Side): Compared => ({ tree, items, unknown: [] })
  return compareSides(written(sides.base), written(sides.head), sides, markCoveredByName)
}

function touchedFiles(sides: Sides | undefined): string[] {
  return [...(sides?.changed ?? [])].filter(
    (file) => sides?.base.paths.has(file) || sides?.head.paths.has(file),
  )
}

/** Only the base can say whether a finding is old, and whether a hook answers as it did. */
function needsBase({ verdictOptions }: Config, facts: StepFacts): boolean {
  return (
    rehearsedCalls(facts).some(({ hooks, decider }) => hooks.length > 0 || decider?.kind === 'plugin') ||
    judge(facts, verdictOptions).gates.some(({ findings }) => findings.length > 0)
  )
}

function inspected(side: Side, { config, facts }: Inspected, isCopy: boolean): Compared {
  const items = [...itemsOfFiles(side, answersOf(facts)), ...policyItems(config.policyEntries)]
  const parts = [
    { items },
    { items: contextSize(facts) },
    toolInventory(facts, items),
    callInventory(facts, items, isCopy),
  ]
  return { tree: side.tree, ...joinInventories(parts) }
}

/** The names of the hooks, servers and other commands whose entry or code changed. */
function touchedCommands(changes: Change[]): Set<string> {
  return new Set(
    changes.flatMap(({ name, usedBy = [], effect, kind }) =>
      effect === 'neutral' || kind === 'tool' ? [] : [name, ...usedBy.map((each) => each.name)],
    ),
  )
}

/** A guard's build may come from any changed code, and no commit shows how. */
function builtCode({ items }: Side, changed: Set<string>): Unknown[] {
  const built = items.flatMap(({ kind, command }) => (kind === 'guard' && command?.reach.built) || [])
  return [...changed].some(isCode)
    ? [...new Set(built)].map((name) => ({ kind: 'code', name, why: 'generated' }))
    : []
}
