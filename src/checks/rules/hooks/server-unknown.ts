import type { Finding } from '../../../primitives/finding.js'
import { code, didYouMean, someOf } from '../../../primitives/phrases.js'
import type { ComponentSet } from '../../../project/component-set.js'
import type { DeclaredHook } from '../../../project/hooks.js'
import type { Server } from '../../facts/load.js'
import { lettersOf } from '../../facts/server-tools.js'
import { shortNameOfServer } from '../../facts/servers.js'
import { defineRulePair } from '../rule-pair.js'

export const serverUnknown = defineRulePair({
  name: 'server-unknown',
  projectGate: 'hooks',
  level: 'broken',
  doc: 'An `mcp_tool` hook names a server or a tool that is not there, so the CLI skips it. Names are case-sensitive, and a plugin’s server is `plugin:<plugin>:<server>`. A name that resembles none here only warns, since some people may have it.',
  needs: ['servers'],
  *check(components, { servers }) {
    for (const hook of components.hooks) {
      const { server: name, tool } = hook.entry
      if (hook.type !== 'mcp_tool' || typeof name !== 'string' || typeof tool !== 'string') continue
      const server = servers.find((each) => each.name === name)
      const mistake = server
        ? toolMistake(hook, tool, server)
        : serverMistake(hook, name, components, servers)
      if (mistake) yield { subject: name, detail: `${hook.event} ${tool}`, ...mistake }
    }
  },
})

function serverMistake(
  hook: DeclaredHook,
  name: string,
  { plugin }: ComponentSet,
  servers: Server[],
): Finding | undefined {
  const names = servers
    .filter((server) => !plugin || server.plugin === plugin.name)
    .map((server) => server.name)
  const meant = names.find((each) => [each, shortNameOfServer(each)].map(lettersOf).includes(lettersOf(name)))
  // An agent can bring servers of its own.
  if (!meant && hook.file?.endsWith('.md')) return undefined
  return {
    title: `A ${hook.event} hook calls the MCP server ${code(name)}, which is not there`,
    cause: 'Claude Code skips the hook, so it stops nothing',
    fix: meant
      ? `Write ${code(meant)}.`
      : `Declare the server in \`.mcp.json\`, or correct its name.${didYouMean(name, names)}`,
    level: meant ? undefined : 'warn',
    at: hook.placeOf('server'),
  }
}

function toolMistake(
  hook: DeclaredHook,
  tool: string,
  { name, toolNames = [], droppedTools = [] }: Server,
): Finding | undefined {
  const offered = [...toolNames, ...droppedTools.map((each) => each.name)]
  if (toolNames.length === 0 || offered.includes(tool)) return undefined
  const meant = offered.find((each) => lettersOf(each) === lettersOf(tool.replace(/^mcp__.+?__/, '')))
  return {
    title: `A ${hook.event} hook calls ${code(tool)}, which the MCP server ${code(name)} does not offer`,
    cause: 'the call fails, so the hook stops nothing',
    fix: meant
      ? `Write ${code(meant)}.`
      : `Name one of its tools: ${someOf(toolNames.map(code))}.${didYouMean(tool, toolNames)}`,
    level: meant ? undefined : 'warn',
    at: hook.placeOf('tool'),
  }
}
