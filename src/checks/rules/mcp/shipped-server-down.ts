import { defineRule } from '../rule.js'
import { serversDown } from './down.js'

export const shippedServerDown = defineRule({
  id: 'mcp/shipped-server-down',
  level: 'warn',
  doc: 'The server of a plugin that the repository publishes did not come up. It may need a login, a program or an option that this runner lacks. Name it in `required_mcp_servers` to make that fail.',
  needs: ['init'],
  supersededBy: [
    'plugins/invalid-file',
    'plugins/load-error',
    'plugins/script-cannot-run',
    'plugins/script-doubtful',
  ],
  *check(facts) {
    const fix =
      'Nothing, if it needs what only its users have. To check it here, give it that, and add it to `required_mcp_servers`.'
    for (const [finding] of serversDown(facts, 'shipped')) yield { ...finding, fix }
  },
})
