import { defineRule } from '../rule.js'
import { serversDown } from './down.js'

export const shippedServerBroken = defineRule({
  id: 'mcp/shipped-server-broken',
  level: 'fail',
  doc: 'The server of a plugin that the repository publishes comes up in the base commit, and not in the checkout. Its entry is the same and so is the runner, so the change broke it.',
  needs: ['init', 'comparison'],
  supersededBy: ['plugins/script-cannot-run'],
  *check(facts) {
    for (const [finding, { name }] of serversDown(facts, 'shipped'))
      if (facts.comparison.serversUpInBase?.includes(name))
        yield {
          ...finding,
          title: `${finding.title}, though it works in the base`,
          fix: 'Fix what this change did to the server’s code, or undo it.',
        }
  },
})
