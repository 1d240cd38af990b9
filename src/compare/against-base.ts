// Inspects the base commit beside the checkout, and compares the two.
import { existsSync } from 'node:fs'
import path from 'node:path'
import type { Comparison, MissingBase, Parent } from '../checks/facts/change.js'
import type { StepFacts } from '../checks/facts/facts.js'
import type { Base } from '../checks/judge/old-findings.js'
import type { Config } from '../config/config.js'
import { configElsewhere } from '../config/elsewhere.js'
import type { StepContext } from '../inspect/inspect.js'
import type { Place } from '../primitives/finding.js'
import { relativePath } from '../primitives/paths.js'
import { isInside, realPath } from '../project/folders.js'
import type { DeclaredServer } from '../project/servers.js'
import type { BaseCopy } from './base-copy.js'
import { compare } from './compare.js'
import { markCovered } from './coverage.js'
import type { Inventory, Item } from './inventory/item.js'
import { inventoryOf } from './inventory/of-inspection.js'
import { meaningsOfServer } from './inventory/servers.js'
import { fileInCheckout, type Side } from './inventory/side.js'
import { inspectOther, whyUninspected, withCallsOf, withExecutable } from './other-side.js'

export type AgainstBase = { comparison: Comparison; base: Base } | { missingBase: MissingBase }

export async function compareWithBase(
  config: Config,
  facts: StepFacts,
  copy: BaseCopy,
  context: StepContext,
): Promise<AgainstBase> {
  const { wanted, commit, from, to } = copy
  context.sink.log(`Comparing with ${wanted.name} at ${commit.slice(0, 7)}`)
  const isGenerated = insideAnyOf(copy.generated)
  const toCheckout = (text: string): string => text.replaceAll(to, from)
  const head: Side = { config, facts, toCheckout, isGenerated }

  const moved = withExecutable(await configElsewhere(config, context.host.env, copy), facts.executable)
  const unread: Side = {
    ...head,
    config: moved,
    renames: copy.renames,
    isGenerated: (file) => !existsSync(file) && isGenerated(toCheckout(file)),
  }
  const launch = moved.launch && { ...moved.launch, shouldStartServer: unchangedServers(head, unread) }
  const env = {
    ...context.host.env,
    ...(context.host.env.GITHUB_WORKSPACE && { GITHUB_WORKSPACE: moved.workspace }),
  }
  const baseFacts = await inspectOther({ ...moved, launch }, facts, {
    ...context,
    host: { ...context.host, env },
  })
  const cause = whyUninspected(baseFacts)
  if (cause)
    return {
      missingBase: { origin: wanted.origin, cause: `Claude Code did not start in it (${toCheckout(cause)})` },
    }

  const base: Side = { ...unread, facts: baseFacts }
  const before = placed(inventoryOf(base), config, (file) => fileInCheckout(file, base))
  const whole = inventoryOf({ ...head, facts: await withCallsOf(baseFacts, config, facts, context) })
  // A plugin that the step installed lies in its private folder, and comes from what the commit enables.
  const isCommitted = (file: string): boolean =>
    isInside(realPath(context.host.privateFolder), file) || (isInside(copy.root, file) && !isGenerated(file))
  const after = placed(committed(whole, before, isCommitted, config), config, (file) => file)
  followRenamedParents(before, after)
  await markCovered(before, after, head, context)
  const sides = { kind: 'commits', origin: wanted.origin, name: wanted.name, commit } as const
  return {
    comparison: { sides, ...compare(before, after) },
    base: {
      facts: withoutUnbuiltScripts(base),
      verdictOptions: moved.verdictOptions,
      toCheckout,
      renames: copy.renames,
    },
  }
}

/** One that did not come up in the checkout has nothing to be compared with. */
function unchangedServers(head: Side, base: Side): (server: DeclaredServer) => boolean {
  const { servers = [], declaredServers = [] } = head.facts
  const connected = new Set(servers.flatMap(({ name, status }) => (status === 'connected' ? name : [])))
  const running = new Map(
    declaredServers.flatMap((server) => (connected.has(server.name) ? [[server.name, server]] : [])),
  )
  const known = new Set([...running.values()].flatMap((server) => meaningsOfServer(server, head)))
  return (server) => meaningsOfServer(server, base).some((meaning) => known.has(meaning))
}

/** What an earlier step built, or checked out beside the repository, is no part of the change. */
function committed(
  head: Inventory,
  base: Inventory,
  isCommitted: (file: string) => boolean,
  { workspace }: Config,
): Inventory {
  const inBase = new Set(base.items.map(({ at }) => at?.file))
  const isForeign = (file: string | undefined): file is string =>
    file !== undefined && !inBase.has(file) && !isCommitted(file)
  const files = new Set(head.items.map(({ at }) => at?.file).filter(isForeign))
  return {
    items: head.items.filter(({ at }) => !files.has(at?.file ?? '')),
    unknown: [
      ...head.unknown,
      ...[...files].map((file) => ({
        kind: 'program' as const,
        name: relativePath(workspace, file),
        why: 'generated' as const,
      })),
    ],
  }
}

/** What a skill, a command or an agent may do is compared across a new name, which gains it nothing and hides nothing. */
function followRenamedParents(before: Inventory, after: Inventory): void {
  const isPrompt = (kind = ''): boolean => ['skill', 'command', 'agent'].includes(kind)
  const isHeld = ({ at, parent }: Item): boolean => at !== undefined && isPrompt(parent?.kind)
  const parentsOf = ({ items }: Inventory): Map<string | undefined, Parent> =>
    new Map(
      items.flatMap(({ kind, name, at }) =>
        at && isPrompt(kind) ? [[at.file, { kind, name } as Parent]] : [],
      ),
    )
  const [was, is] = [parentsOf(before), parentsOf(after)]
  for (const item of [...before.items, ...after.items].filter(isHeld)) {
    const parent = was.has(item.at?.file) && is.get(item.at?.file)
    if (parent) Object.assign(item, { parent, isPartOfParent: undefined })
  }
}

/** An installed plugin lies in a folder of ours, which means nothing to the reader. */
function placed(
  { items, unknown }: Inventory,
  { workspace }: Config,
  moved: (file: string) => string,
): Inventory {
  const place = (at: Place | undefined): Place | undefined =>
    at && isInside(workspace, moved(at.file)) ? { ...at, file: moved(at.file) } : undefined
  return { items: items.map((item) => ({ ...item, at: place(item.at) })), unknown }
}

/** The base has no build, so a script that it lacks for that reason must not excuse one that the checkout lacks. */
function withoutUnbuiltScripts({ facts, config, isGenerated }: Side): StepFacts {
  if (!facts.repo) return facts
  const componentSets = facts.repo.componentSets.map((components) => {
    const root = components.plugin ? components.home : config.directory
    const scripts = components.scripts.filter(
      ({ script, state }) => state !== 'missing' || !isGenerated(path.join(root, script)),
    )
    return { ...components, scripts }
  })
  return { ...facts, repo: { ...facts.repo, componentSets } }
}

function insideAnyOf(paths: string[]): (file: string) => boolean {
  const known = new Set(paths)
  const isIn = (file: string): boolean =>
    known.has(file) || (path.dirname(file) !== file && isIn(path.dirname(file)))
  return isIn
}
