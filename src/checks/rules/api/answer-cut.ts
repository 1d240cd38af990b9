import { defineRule } from '../rule.js'
import { apiErrors } from './errors.js'

export const answerCut = defineRule({
  id: 'api/answer-cut',
  level: 'fail',
  doc: 'An answer reached its `max_tokens`, or the end of the context window, and so did Claude Code’s attempts to continue it. Ask for less at a time.',
  needs: ['prompted'],
  explainedBy: ['budget/exhausted'],
  *check({ prompted }) {
    for (const { cause } of apiErrors(prompted, 'output-limit'))
      yield {
        title: 'The answer was cut at its token limit',
        cause,
        fix: 'Ask for a shorter answer, or have it written to files in parts. If `CLAUDE_CODE_MAX_OUTPUT_TOKENS` is set, raise it.',
      }
    for (const { cause } of apiErrors(prompted, 'context-window'))
      yield {
        title: 'The answer was cut at the end of the context window',
        cause,
        fix: 'Narrow the task so that less is read, or choose a `model` with a larger window.',
      }
  },
})
