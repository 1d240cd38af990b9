import { count } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const unreadableStream = defineRule({
  id: 'setup/unreadable-stream',
  level: 'fail',
  doc: 'A line looks like an event and cannot be read. It may have reported a failure, so the run cannot pass. Give each process its own file, and keep stderr out of it.',
  needs: ['run'],
  *check({ run: { unreadableLines, stream } }) {
    if (unreadableLines === 0) return
    yield {
      subject: stream,
      title: `The stream has ${count(unreadableLines, 'event')} that cannot be read`,
      cause: 'a damaged line may have reported a failure',
      fix: 'Keep Claude Code’s stdout as it is, with no other output mixed into the file.',
    }
  },
})
