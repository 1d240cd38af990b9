// What only a started CLI can tell: the tools of servers, the decisions of calls, and what loads under one version.
import type { Parent } from '../../checks/facts/change.js'
import type { StepFacts } from '../../checks/facts/facts.js'
import { tokensOf } from '../../checks/facts/load.js'
import { grouped } from '../../primitives/phrases.js'
import { joinInventories, type Inventory, type Item } from './item.js'

/** A server's tools are known only if it came up and listed them. `items` are those of the files. */
export function toolInventory({ servers = [], heldServers = [] }: StepFacts, items: Item[]): Inventory {
  const statuses = new Map(servers.map((server) => [server.name, server]))
  return joinInventories(
    items.flatMap(({ kind, name, at, parent: holder }): Partial<Inventory> | [] => {
      if (kind !== 'server' || (holder && !['plugin', 'file'].includes(holder.kind))) return []
      const { status, toolNames, toolListError } = statuses.get(name) ?? {}
      const parent: Parent = { kind: 'server', name }
      if (status === 'connected' && toolNames && !toolListError)
        return {
          items: toolNames.map((tool) => ({
            kind: 'tool',
            name: tool,
            parent,
            role: 'grants',
            at,
            isPartOfParent: true,
          })),
        }
      const isOff = (status ?? 'disabled') === 'disabled' && !heldServers.includes(name)
      return { unknown: [{ kind: 'tool', parent, why: isOff ? 'switched-off' : 'not-connected' }] }
    }),
  )
}

/** The tools of a server that is down are missing from the size, and a built skill is in only one side's. */
export function contextSize({ contextParts, servers = [], heldServers = [] }: StepFacts): Item[] {
  const isWhole =
    heldServers.length === 0 && servers.every(({ status }) => ['connected', 'disabled'].includes(status))
  return contextParts && isWhole
    ? [{ kind: 'context', name: 'tokens', role: 'informs', value: grouped(tokensOf(contextParts)) }]
    : []
}

/** Across versions the files are the same, so of their servers, plugins, skills and agents only what came up counts. */
export function loadedOnly(items: Item[], facts: StepFacts): Inventory {
  const { offered, runs, contextParts = [], servers = [], plugins = [], declaredServers = [], policy } = facts
  const [init, isReported] = [runs[0]?.init, offered !== undefined]
  const commands = new Set([
    ...(offered?.commands ?? []).map(({ name }) => name),
    ...(init?.skills ?? []),
    ...contextParts.flatMap(({ kind, name }) => (kind === 'skill' ? name : [])),
  ])
  const loadedPlugins = plugins.filter(({ state }) => state === 'loaded').map(({ name }) => name)
  const prompts = { skill: commands, command: commands, agent: new Set(offered?.choices.agent) }
  const own = items.filter(({ kind, name }) =>
    kind in prompts
      ? prompts[kind as keyof typeof prompts].has(name)
      : !['server', 'plugin', 'unloaded'].includes(kind),
  )
  const known = new Set(own.map(({ name }) => name))
  // An installed plugin has no file in the repository.
  const ofPlugins = (['skill', 'agent'] as const).flatMap((kind) =>
    [...prompts[kind]].flatMap((name): Item[] => {
      const parent: Parent = { kind: 'plugin', name: name.split(':', 1).join() }
      return name.includes(':') && loadedPlugins.includes(parent.name) && !known.has(name)
        ? [{ kind, name, parent, role: 'offers', isPartOfParent: true }]
        : []
    }),
  )
  const connected = declaredServers.filter(({ name }) =>
    servers.some((each) => each.name === name && each.status === 'connected'),
  )
  return {
    items: [
      ...own,
      ...ofPlugins,
      ...loadedPlugins.map((name): Item => ({
        kind: 'plugin',
        name,
        role: 'offers',
        at: items.find((each) => each.kind === 'plugin' && each.name === name)?.at,
      })),
      ...connected.map(({ name, at }): Item => ({ kind: 'server', name, role: 'grants', at })),
      // The CLI's own tools come and go with its versions, and matter where the step asks for one.
      ...policy.requiredTools.flatMap((name): Item[] =>
        !name.startsWith('mcp__') && init?.tools?.includes(name)
          ? [{ kind: 'tool', name, role: 'offers' }]
          : [],
      ),
    ],
    unknown: isReported
      ? []
      : (['skill', 'agent', 'command'] as const).map((kind) => ({ kind, why: 'not-reported' })),
  }
}
