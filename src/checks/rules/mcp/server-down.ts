import { defineRule } from '../rule.js'
import { OR_OPTIONAL, serversDown } from './down.js'

export const serverDown = defineRule({
  id: 'mcp/server-down',
  level: 'fail',
  doc: 'A server crashed, was not found, needs a login, never became ready or could not list its tools. The finding quotes its stderr or error. The prompt waits until each server has connected or failed, for at most `MCP_TIMEOUT` (30 s by default).',
  needs: ['init'],
  *check(facts) {
    for (const [finding, { status }] of serversDown(facts, 'needed'))
      if (status !== 'absent') yield { ...finding, fix: `${finding.fix} ${OR_OPTIONAL}` }
  },
})
