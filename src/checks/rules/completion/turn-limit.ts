import { defineRule } from '../rule.js'

export const turnLimit = defineRule({
  id: 'completion/turn-limit',
  level: 'fail',
  doc: 'The run used up its turns before it was done. Raise `--max-turns`, or narrow the task.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { ending, text } of prompted.results) {
      if (ending !== 'turn-limit') continue
      yield {
        title: 'The run hit its turn limit',
        cause: text,
        fix: 'Raise `max_turns`, or narrow the task.',
      }
    }
  },
})
