import { defineRule } from '../rule.js'
import { apiErrors } from './errors.js'

export const rateLimited = defineRule({
  id: 'api/rate-limit',
  level: 'fail',
  doc: 'The API’s rate limit was hit, and retries did not get past it. Run fewer jobs at once.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { cause } of apiErrors(prompted, 'rate-limit'))
      yield { title: 'The API rate limit was hit', cause, fix: 'Run fewer jobs at once, or try again later.' }
  },
})
