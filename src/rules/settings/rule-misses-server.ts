import { code } from '../../base/phrases.js'
import { serversOf } from '../../facts/servers.js'
import { toolPrefixOf } from '../../stream/event.js'
import { defineRule } from '../rule.js'

export const ruleMissesServer = defineRule({
  id: 'settings/rule-misses-server',
  level: 'warn',
  doc: 'A deny or ask rule names a plugin’s MCP server by its short name, and so matches none of its tools. They start with `mcp__plugin_<plugin>_<server>`.',
  needs: ['settings', 'init'],
  *check(facts) {
    const { guards } = facts.settings
    const servers = serversOf(facts).filter(({ plugin = '' }) => !facts.run?.foundPlugins?.includes(plugin))
    for (const { list, rule: subject, at } of guards) {
      const isFor = (server: string): boolean => `${subject}__`.startsWith(toolPrefixOf(server))
      const server = servers.find(({ name }) => isFor(shortNameOf(name)))
      if (!server || servers.some(({ name }) => isFor(name))) continue
      const meant =
        toolPrefixOf(server.name).slice(0, -2) +
        subject.slice(toolPrefixOf(shortNameOf(server.name)).length - 2)
      if (guards.some(({ rule }) => rule === meant)) continue
      yield {
        subject,
        title: `The ${list} rule ${code(subject)} matches no loaded tool`,
        fix: `Write ${code(meant)}.`,
        at,
      }
    }
  },
})

function shortNameOf(server: string): string {
  return server.replace(/^plugin:[^:]+:/, '')
}
