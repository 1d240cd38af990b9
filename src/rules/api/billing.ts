import { defineRule } from '../rule.js'
import { apiErrors } from './errors.js'

export const outOfCredit = defineRule({
  id: 'api/billing',
  level: 'fail',
  doc: 'The account is out of credit. Add credit or raise its limit.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { cause } of apiErrors(prompted, 'billing'))
      yield {
        title: 'The account is out of credit',
        cause,
        fix: 'Add credit or raise its limit, then run the job again.',
      }
  },
})
