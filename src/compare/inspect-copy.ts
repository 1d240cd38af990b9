// Inspects a commit that was checked out beside the checkout. What the change takes away must not run once more for that.
import type { StepFacts } from '../checks/facts/facts.js'
import type { Config } from '../config/config.js'
import { configElsewhere } from '../config/elsewhere.js'
import type { StepContext } from '../inspect/inspect.js'
import type { DeclaredServer } from '../project/servers.js'
import type { Copy } from './copier.js'
import { digestOf, onlyIn, type Item } from './inventory/item.js'
import { inspectOther, withExecutable } from './other-side.js'
import type { Side } from './side.js'

export interface Inspected {
  config: Config
  facts: StepFacts
}

/** The side that a copy is compared with. */
interface Peer extends Inspected {
  side: Side & Partial<Copy>
}

export async function inspectCopy(copy: Side & Copy, peer: Peer, context: StepContext): Promise<Inspected> {
  const { config, facts } = peer
  const moved = withExecutable(await configElsewhere(config, context.host.env, copy), facts.executable)
  const launch = moved.launch && {
    ...moved.launch,
    shouldStartServer: alikeServers(copy, peer),
    runsStartHooks: hasFailedStartHook(peer) && onlyIn(startHooksOf(copy), peer.side.items).length === 0,
  }
  const env = {
    ...context.host.env,
    ...(context.host.env.GITHUB_WORKSPACE && { GITHUB_WORKSPACE: moved.workspace }),
  }
  return {
    config: moved,
    facts: await inspectOther({ ...moved, launch }, facts, { ...context, host: { ...context.host, env } }),
  }
}

function alikeServers({ from, to }: Copy, { facts, side }: Peer): (server: DeclaredServer) => boolean {
  const statuses = new Map(facts.servers?.map(({ name, status }) => [name, status]))
  const entryOf = ({ entry }: DeclaredServer, folder: string): string =>
    digestOf(JSON.parse(JSON.stringify(entry ?? null).replaceAll(JSON.stringify(folder).slice(1, -1), '')))
  const declared = new Map(
    facts.declaredServers?.map((server) => [server.name, entryOf(server, side.to ?? from)]),
  )
  return (server) =>
    (statuses.get(server.name) ?? 'disabled') !== 'disabled' &&
    [to, from].some((folder) => declared.get(server.name) === entryOf(server, folder))
}

function hasFailedStartHook({ config, facts }: Inspected): boolean {
  return (
    config.inputs.only_new &&
    facts.runs.some(({ hookFailures }) => hookFailures.some(({ event }) => event === 'SessionStart'))
  )
}

/** Hooks can only be turned on all at once, and these are the ones that fire without a prompt. */
function firesAtStart(event = ''): boolean {
  return ['SessionStart', 'SessionEnd', 'Setup', 'InstructionsLoaded', 'UserPromptSubmit'].includes(event)
}

function startHooksOf({ items }: Side): Item[] {
  return items.filter(
    ({ watches, parent }) =>
      firesAtStart(watches?.event) && (!parent || ['plugin', 'file'].includes(parent.kind)),
  )
}
