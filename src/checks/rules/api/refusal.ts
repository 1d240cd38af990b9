import { defineRule } from '../rule.js'
import { apiErrors } from './errors.js'

export const modelRefused = defineRule({
  id: 'api/refusal',
  level: 'fail',
  doc: 'The model, or a safety classifier, declined to answer. The same request is likely to be declined again, so change the prompt, what the agent reads, or the model.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { cause } of apiErrors(prompted, 'refusal'))
      yield {
        title: 'The model refused to answer',
        cause,
        fix: 'Reword the prompt, remove the content that caused the refusal, or choose another `model`.',
      }
  },
})
