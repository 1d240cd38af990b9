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
      'If the error is in its code, fix that. If it needs a login or a program that only its users have, give it that here, or add it to `optional_mcp_servers`.'
    for (const [finding, { name }] of serversDown(facts, 'shipped'))
      if (!facts.comparison?.serversUpInBase?.includes(name)) yield { ...finding, fix }
  },
})
