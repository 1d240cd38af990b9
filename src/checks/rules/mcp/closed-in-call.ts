import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const closedInCall = defineRule({
  id: 'mcp/closed-in-call',
  level: 'warn',
  doc: 'A server closed while one of its tools was being called. Closing between calls is harmless, since the next call starts it again.',
  needs: ['run'],
  *check({ run }) {
    for (const subject of run.lostTools)
      yield {
        subject,
        title: `The server of ${code(subject)} closed during a call`,
        fix: 'Call that tool by hand, and fix what makes the server exit.',
      }
  },
})
