import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { SEE_STREAM } from './wording.js'

const READ_LESS =
  'The context window is full. Narrow the task, or have large files and outputs read in parts.'
const FIXES = new Map([
  ['prompt_too_long', 'Shorten the prompt, or let the agent read files itself.'],
  ['blocking_limit', READ_LESS],
  ['rapid_refill_breaker', READ_LESS],
  ['image_error', 'Shrink or convert the image that the agent read, or keep it out of the task.'],
  [
    'tool_deferred',
    'A hook deferred a call. Have it allow or deny the call, or resume the session in a later step.',
  ],
])

export const endedWithError = defineRule({
  id: 'completion/error',
  level: 'fail',
  doc: 'A turn ended on an error that no other rule covers, such as a prompt that is too long. The finding quotes the CLI.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { ending, text, reason = 'unknown' } of prompted.results) {
      if (ending !== 'error') continue
      yield {
        title: 'The run ended with an error',
        cause: [text, reason === 'success' ? '' : `(${code(reason)})`].filter(Boolean).join(' ') || undefined,
        fix: FIXES.get(reason) ?? SEE_STREAM,
      }
    }
  },
})
