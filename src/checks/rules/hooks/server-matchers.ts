// Matchers that miss the tools of an MCP server.
import { code } from '../../../primitives/phrases.js'
import type { ComponentSet } from '../../../project/component-set.js'
import { firesFor, parseMatcher } from '../../../project/matcher.js'
import { toolNames, toolPrefixOf } from '../../../project/tools.js'
import type { Server } from '../../facts/load.js'
import { toolMissOf } from '../../facts/server-tools.js'
import { pluginOfServer, serversOf, shortNameOfServer } from '../../facts/servers.js'
import type { With } from '../rule.js'

export interface Miss {
  cause: string
  fix: string
  /** The hook cannot fire for anything, on any machine. */
  isCertain: boolean
  /** The matcher that was meant, where that is beyond doubt, and the `if` that goes with it. */
  meant?: string
  condition?: string
}

export function serverMiss(matcher: string, components: ComponentSet, facts: With<'init'>): Miss | undefined {
  const servers = serversOf(facts)
  return shortNameMiss(matcher, components, servers, facts) ?? toolMiss(matcher, servers)
}

/** A plugin's server has its plugin's name in its tools' names. */
function shortNameMiss(
  matcher: string,
  { plugin }: ComponentSet,
  servers: Server[],
  facts: With<'init'>,
): Miss | undefined {
  for (const { name } of servers) {
    const [itsPlugin, short] = [pluginOfServer(name), shortNameOfServer(name)]
    const isInReach = plugin ? itsPlugin === plugin.name : !facts.run?.foundPlugins?.includes(itsPlugin ?? '')
    if (!itsPlugin || !isInReach || !matcher.includes(toolPrefixOf(short)) || matcher.includes('plugin_'))
      continue
    if (servers.some((server) => server.name === short && !server.plugin)) continue
    const fires = toolNames(facts.init).some((tool) => firesFor(parseMatcher(matcher), tool))
    const meant = matcher.replaceAll(toolPrefixOf(short), toolPrefixOf(name))
    return {
      cause: `the tools of a plugin’s server start with ${code(toolPrefixOf(name))}`,
      fix: `Write ${code(meant)}.`,
      isCertain: !fires,
      // A project's matcher may be for a server of that name which only some people have.
      meant: plugin && meant,
    }
  }
  return undefined
}

function toolMiss(matcher: string, servers: Server[]): Miss | undefined {
  const isPattern = parseMatcher(matcher).kind === 'pattern'
  const words = matcher.includes('(') ? [] : matcher.split(/[|,]/).map((word) => word.trim())
  for (const word of words) {
    const [, name, wholeServer] =
      /^\^?(mcp__[\w-]+?(?:(?=(__\.\*))|__[\w-]+))(?:__\.\*)?\$?$/.exec(word) ?? []
    const miss = name && toolMissOf(name, servers)
    // Unless it is anchored, a pattern matches the start of a name too.
    const isStart = isPattern && !wholeServer && !word.endsWith('$')
    if (!name || !miss || (isStart && !miss.isRespelling) || words.includes(miss.meant ?? '|')) continue
    const meant = miss.meant && matcher.replace(word, () => word.replace(name, miss.meant ?? name))
    return {
      cause: wholeServer
        ? `the server is called ${code(miss.server)}`
        : `the server ${code(miss.server)} has no tool ${code(name)}`,
      fix:
        meant && miss.isRespelling
          ? `Write ${code(meant)}.`
          : `Correct the name.${miss.meant ? ` Did you mean ${code(miss.meant)}?` : ''}`,
      isCertain: false,
      meant: miss.isRespelling ? meant : undefined,
    }
  }
  return undefined
}
