import { defineRule } from '../rule.js'
import { apiErrors } from './errors.js'

export const outOfCredit = defineRule({
  id: 'api/billing',
  level: 'fail',
  doc: 'The account is out of credit, is past its spend limit, or cannot be billed (402). Add credit, raise the limit or fix the payment method.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { cause } of apiErrors(prompted, 'billing'))
      yield {
        title: 'The account is out of credit',
        cause,
        fix: 'Add credit, raise the spend limit or fix the payment method in the account’s billing settings.',
      }
  },
})
