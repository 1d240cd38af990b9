import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const serverWithoutTools = defineRule({
  id: 'mcp/no-tools',
  level: 'warn',
  doc: 'A server is connected and offers no tools. That is fine if it serves only resources or prompts.',
  needs: ['servers'],
  *check({ servers }) {
    for (const { name: subject, status, toolCount, toolListError, droppedTools, at } of servers) {
      if (status !== 'connected' || toolCount !== 0 || toolListError || droppedTools?.length) continue
      const fix = 'Unless it serves only resources or prompts, check its configuration.'
      yield { subject, title: `MCP server ${code(subject)} offers no tools`, fix, at }
    }
  },
})
