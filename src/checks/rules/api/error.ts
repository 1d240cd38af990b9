import { defineRule } from '../rule.js'
import { apiErrors, RERUN } from './errors.js'

export const apiError = defineRule({
  id: 'api/error',
  level: 'fail',
  doc: 'A turn ended on an API error, even if a later turn succeeded. The finding quotes the error: correct the model or the flags, or run again.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { cause, status = 500 } of apiErrors(prompted, 'other')) {
      const fix = status < 500 ? 'Check the model and the flags in `claude_args`, and the prompt.' : RERUN
      yield { title: 'The run ended on an API error', cause, fix }
    }
  },
})
