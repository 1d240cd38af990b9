// Names that look like the tools of a connected server, and are not.
import { nearest } from '../../primitives/phrases.js'
import { toolPrefixOf } from '../../project/tools.js'
import type { Server } from './load.js'

export interface ToolMiss {
  server: string
  /** What was most likely meant. */
  meant?: string
  /** It differs from `meant` only in case and punctuation, and from nothing else so little. */
  isRespelling: boolean
}

/** The names under which the CLI offers a server's tools. */
export function fullToolNames({ name, toolNames = [] }: Pick<Server, 'name' | 'toolNames'>): string[] {
  return toolNames.map((tool) => toolPrefixOf(name) + tool.replace(/[^\w-]/g, '_'))
}

/**
 * `name` is `mcp__<server>__<tool>` or `mcp__<server>`. One that resembles no connected server is no miss, since it may
 * be meant for a server that only some people have.
 */
export function toolMissOf(name: string, servers: Server[]): ToolMiss | undefined {
  const isFor = (server: Server): boolean => `${name}__`.startsWith(toolPrefixOf(server.name))
  const named = servers.filter(isFor)
  const connected = (named.length > 0 ? named : servers).filter(({ toolNames }) => toolNames?.length)
  const known = connected.flatMap((server) =>
    [toolPrefixOf(server.name).slice(0, -2), ...fullToolNames(server)].map((meant) => ({
      server: server.name,
      meant,
    })),
  )
  const isDropped = named.some((server) =>
    server.droppedTools?.some((tool) => name.endsWith(`__${tool.name}`)),
  )
  if (isDropped || known.some(({ meant }) => meant === name)) return undefined
  const [respelt, ...others] = known.filter(({ meant }) => lettersOf(meant) === lettersOf(name))
  if (respelt) return { ...respelt, isRespelling: others.length === 0 }
  const server = connected.find(isFor)
  if (!server) return undefined
  return { server: server.name, meant: nearest(name, fullToolNames(server), 2), isRespelling: false }
}

export function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '')
}
