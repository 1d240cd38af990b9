import { code } from '../../../primitives/phrases.js'
import { toolPrefixOf } from '../../../project/tools.js'
import { lossOf } from '../../facts/calls.js'
import { isServerNamed, serversOf } from '../../facts/servers.js'
import { defineRule } from '../rule.js'

export const serverLost = defineRule({
  id: 'mcp/server-lost',
  level: 'fail',
  doc: 'A server was connected at the start, and the run’s last call to it found it gone. That fails if `required_mcp_servers` names the server or `required_tools` one of its tools, and otherwise warns.',
  needs: ['init', 'prompted'],
  explainedBy: ['mcp/server-down', 'mcp/optional-server-down'],
  *check(facts) {
    const { policy, prompted: run } = facts
    for (const { name } of serversOf(facts)) {
      const loss = lossOf(name, run)
      const isRequired =
        policy.requiredServers.some((pattern) => isServerNamed(name, pattern)) ||
        policy.requiredTools.some((tool) => tool.startsWith(toolPrefixOf(name)))
      // `mcp/closed-in-call` gives that warning.
      if (!loss || (!isRequired && run.lostTools.has(loss.call.name))) continue
      yield {
        subject: name,
        callId: loss.call.id,
        level: isRequired ? undefined : 'warn',
        title: `MCP server ${code(name)} was lost during the run`,
        cause: loss.error,
        fix: 'Look in the server’s log for a crash, and check that its token outlives the run.',
        relatedSubjects: [name],
      }
    }
  },
})
