import { defineRule } from '../rule.js'
import { refused } from './errors.js'

export const pastSizeLimit = defineRule({
  id: 'setup/limit',
  level: 'fail',
  doc: 'A line of the stream, the structured output or the depth of the checkout’s folders is past one of the [size limits](reference.md#size-limits).',
  needs: [],
  check: ({ errors }) => refused(errors, 'limit'),
})
