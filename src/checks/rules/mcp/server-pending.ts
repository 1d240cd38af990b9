import { code } from '../../../primitives/phrases.js'
import { serversOf } from '../../facts/servers.js'
import { defineRule } from '../rule.js'

export const serverPending = defineRule({
  id: 'mcp/server-pending',
  level: 'warn',
  doc: 'A recorded run began while a server was still starting. The CLI by itself waits only two seconds; `mode: run` waits until each server has connected or failed.',
  needs: ['init'],
  *check(facts) {
    for (const { name: subject, status, wasAwaited } of serversOf(facts)) {
      if (status !== 'pending' || wasAwaited) continue
      const cause = 'the model may have run without its tools'
      yield {
        subject,
        title: `MCP server ${code(subject)} was still starting`,
        cause,
        fix: 'Make it start faster, or run the prompt with `mode: run`, which waits for slow servers.',
      }
    }
  },
})
