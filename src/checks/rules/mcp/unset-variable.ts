import { code } from '../../../primitives/phrases.js'
import { serversOf } from '../../facts/servers.js'
import { defineRule } from '../rule.js'
import { needOf } from './down.js'

export const unsetVariable = defineRule({
  id: 'mcp/unset-variable',
  level: 'warn',
  doc: 'A server’s entry uses a `${VAR}` that is not set, so the server gets the literal text. A plugin that the repository publishes is not reported, since its users set its variables.',
  needs: ['init', 'servers'],
  *check(facts) {
    for (const server of serversOf(facts)) {
      const { name: subject, unsetVariables, at } = server
      if (unsetVariables.length === 0 || needOf(server, facts) === 'shipped') continue
      yield {
        subject,
        mistakes: unsetVariables,
        title: `MCP server ${code(subject)} uses an unset variable`,
        cause: `${unsetVariables.map(code).join(', ')} is not set, so the server got the literal text`,
        fix: 'Set it in `env:`, or write `${NAME:-default}`.',
        at,
      }
    }
  },
})
