import { code } from '../../base/phrases.js'
import { defineRule } from '../rule.js'
import { SEE_STREAM } from './wording.js'

export const endedWithError = defineRule({
  id: 'completion/error',
  level: 'fail',
  doc: 'A turn ended on an error that no other rule owns, such as a prompt that is too long. The finding quotes the CLI.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { ending, text, reason = 'unknown' } of prompted.results) {
      if (ending !== 'error') continue
      yield {
        title: 'The run ended with an error',
        cause: [text, reason === 'success' ? '' : `(${code(reason)})`].filter(Boolean).join(' ') || undefined,
        fix:
          reason === 'prompt_too_long'
            ? 'Shorten the prompt, or let the agent read files itself.'
            : SEE_STREAM,
      }
    }
  },
})
