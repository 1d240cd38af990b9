import { code, grouped } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const instructionsCut = defineRule({
  id: 'mcp/instructions-cut',
  level: 'warn',
  doc: 'A server’s instructions are longer than the CLI’s limit of 4,096 characters, so the model never sees their end.',
  needs: ['servers'],
  *check({ servers }) {
    for (const { name: subject, cutInstructions: cut, at } of servers) {
      if (!cut) continue
      yield {
        subject,
        title: `The instructions of MCP server ${code(subject)} are cut`,
        cause: `they have ${grouped(cut.length)} characters, and the model gets the first ${grouped(cut.limit)}`,
        fix: 'Shorten them in the server, or ask its makers to. Put what matters most first.',
        at,
      }
    }
  },
})
