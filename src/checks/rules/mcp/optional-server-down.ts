import { defineRule } from '../rule.js'
import { serversDown } from './down.js'

export const optionalServerDown = defineRule({
  id: 'mcp/optional-server-down',
  level: 'warn',
  doc: 'A server in `optional_mcp_servers` is down. A plugin’s server is named `plugin:<plugin>:<server>`; the inputs also take the last part alone.',
  needs: ['init'],
  *check(facts) {
    for (const [finding] of serversDown(facts, 'optional')) yield finding
  },
})
