import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const toolDropped = defineRule({
  id: 'mcp/tool-dropped',
  level: 'warn',
  doc: 'A connected server offers a tool that the CLI leaves out, because the API would reject its name or its input schema. Name the tool in `required_tools` to make that fail. A tool whose schema has no `"type": "object"` at its root is dropped silently, so only `required_tools` finds that.',
  needs: ['servers'],
  *check({ servers }) {
    for (const { name: subject, droppedTools = [], at } of servers)
      for (const { name, reason } of droppedTools)
        yield {
          subject,
          detail: name,
          title: `Claude does not get the tool ${code(name)} of MCP server ${code(subject)}`,
          cause: reason,
          fix: 'Correct the tool in the server, or ask its makers to.',
          at,
        }
  },
})
