import { code, didYouMean } from '../../../primitives/phrases.js'
import type { Server } from '../../facts/load.js'
import { isServerNamed, serversOf } from '../../facts/servers.js'
import { defineRule } from '../rule.js'

export const requiredServer = defineRule({
  id: 'mcp/required-server',
  level: 'fail',
  doc: 'A name in `required_mcp_servers` is not loaded, or is down while its own finding is ignored. Restore it, or change the input.',
  needs: ['init'],
  explainedBy: ['mcp/server-down', 'mcp/server-absent', 'plugins'],
  *check(facts) {
    const servers = serversOf(facts)
    for (const subject of facts.policy.requiredServers) {
      const named = servers.filter(({ name }) => isServerNamed(name, subject))
      if (named.some(isUp)) continue
      const hint =
        named.length > 0
          ? ''
          : didYouMean(
              subject,
              servers.map(({ name }) => name),
            )
      yield {
        subject,
        title: `Required MCP server ${code(subject)} is not loaded`,
        fix: `Declare it in \`.mcp.json\` or \`mcp_config\`, or correct \`required_mcp_servers\`.${hint}`,
        relatedSubjects: named.flatMap(({ name, plugin = name }) => [name, plugin]),
      }
    }
  },
})

function isUp({ status, wasAwaited, toolListError }: Server): boolean {
  return status === 'connected' ? !toolListError : status === 'pending' && !wasAwaited
}
