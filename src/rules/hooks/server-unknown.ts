import type { Finding } from '../../base/finding.js'
import { code, didYouMean, someOf } from '../../base/phrases.js'
import type { Server } from '../../facts/load.js'
import { lettersOf } from '../../facts/server-tools.js'
import type { DeclaredHook } from '../../repo/hooks.js'
import type { Owner } from '../../repo/owner.js'
import { defineTwins } from '../twins.js'

export const serverUnknown = defineTwins({
  name: 'server-unknown',
  projectGate: 'hooks',
  level: 'broken',
  doc: 'An `mcp_tool` hook names a server or a tool that is not there, so the CLI skips it. Names are case-sensitive, and a plugin’s server is `plugin:<plugin>:<server>`. A name that resembles none here only warns, since some people may have it.',
  needs: ['servers'],
  *check(owner, { servers }) {
    for (const hook of owner.hooks) {
      const { server: name, tool } = hook.entry
      if (hook.type !== 'mcp_tool' || typeof name !== 'string' || typeof tool !== 'string') continue
      const server = servers.find((each) => each.name === name)
      const slip = server ? toolSlip(hook, tool, server) : serverSlip(hook, name, owner, servers)
      if (slip) yield { subject: name, detail: `${hook.event} ${tool}`, ...slip }
    }
  },
})

function serverSlip(
  hook: DeclaredHook,
  name: string,
  { plugin }: Owner,
  servers: Server[],
): Finding | undefined {
  const names = servers
    .filter((server) => !plugin || server.plugin === plugin.name)
    .map((server) => server.name)
  const meant = names.find((each) =>
    [each, each.replace(/^plugin:[^:]+:/, '')].map(lettersOf).includes(lettersOf(name)),
  )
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

function toolSlip(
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
