// What the configuration adds to every request, and the commands that it offers, as the CLI reports them.
import { existsSync } from 'node:fs'
import path from 'node:path'
import type { ContextPart, LoadFacts, Offered, Server } from '../../checks/facts/load.js'
import { loadsProject } from '../../config/launch.js'
import { groupBy } from '../../primitives/groups.js'
import { isFile } from '../../project/json-file.js'
import { toolPrefixOf } from '../../project/tools.js'
import type { ContextUsage } from '../claude/probe.js'
import type { Inspection } from './inspection.js'

/** The `found` plugins do not count: the repository publishes them, and does not run with them. */
export function contextParts(usage: ContextUsage, found: string[], servers: Server[]): ContextPart[] {
  const plugins = new Set(found)
  const shippedServers = new Set(
    servers.flatMap(({ name, plugin = '' }) => (plugins.has(plugin) ? toolPrefixOf(name) : [])),
  )
  const isShipped = (name: string): boolean => name.includes(':') && plugins.has(name.split(':', 1)[0] ?? '')
  const isOwn = ({ source = '' }: { source?: string }): boolean => !/^(built-?in|bundled)$/.test(source)
  const byServer = groupBy(usage.mcpTools, ({ serverName }) => serverName)
  const parts: ContextPart[] = [
    ...usage.memoryFiles.map(({ path: name, tokens }) => ({ kind: 'memory file' as const, name, tokens })),
    ...(usage.skills?.skillFrontmatter ?? [])
      .filter((skill) => isOwn(skill) && !plugins.has(skill.pluginName ?? '') && !isShipped(skill.name))
      .map(({ name, tokens }) => ({ kind: 'skill' as const, name, tokens })),
    ...usage.agents
      .filter((agent) => isOwn(agent) && !isShipped(agent.agentType))
      .map(({ agentType: name, tokens }) => ({ kind: 'agent' as const, name, tokens })),
    ...[...byServer]
      .filter(([name]) => !shippedServers.has(toolPrefixOf(name)))
      .map(([name, tools]) => ({
        kind: 'MCP server' as const,
        name,
        tokens: tools.reduce((sum, tool) => sum + tool.tokens, 0),
      })),
  ]
  return parts.sort((a, b) => b.tokens - a.tokens)
}

export function offeredBy({ probe, init }: Inspection): Offered | undefined {
  if (!probe.commands) return undefined
  const listed = probe.commands.map(({ name, aliases, builtin }) => ({
    name,
    aliases,
    isBuiltIn: builtin === true,
  }))
  const known = new Set(listed.map(({ name }) => name))
  // A server's prompts come later than the first list.
  const later = [...(init.commands ?? []), ...(init.skills ?? [])].filter((name) => !known.has(name))
  return {
    commands: [...listed, ...later.map((name) => ({ name, aliases: [], isBuiltIn: true }))],
    choices: probe.choices ?? {},
    agents: probe.context?.agents.map(({ agentType }) => agentType),
  }
}

/** `/etc/hosts`, `/tmp` and `/README.md` are paths. */
export function promptCommand({ launch, config }: Inspection): LoadFacts['promptCommand'] | undefined {
  const [, name] = /^\/([\w:-]+(?:\.[\w:-]+)*)(?=\s|$)/.exec(launch.prompt ?? '') ?? []
  if (!name) return undefined
  const project = path.join(config.directory, '.claude')
  const isDeclared = [`commands/${name.replaceAll(':', '/')}.md`, `skills/${name}/SKILL.md`].some((file) =>
    isFile(path.join(project, file)),
  )
  const isPath = name.includes('.') || existsSync(`/${name}`) || existsSync(path.join(config.directory, name))
  return isPath && !isDeclared ? undefined : { name, isInIgnoredProject: isDeclared && !loadsProject(launch) }
}
