import { defineRule } from '../rule.js'
import { apiErrors } from './errors.js'

export const planLimit = defineRule({
  id: 'api/plan-limit',
  level: 'fail',
  doc: 'The Claude subscription behind the OAuth token has reached its usage limit, which CI shares with the subscriber’s own use. Wait for the reset, or use an API key.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { cause } of apiErrors(prompted, 'plan-limit'))
      yield {
        title: 'The subscription’s usage limit is reached',
        cause,
        fix: 'Wait until the limit resets, move to a larger plan, or use `anthropic_api_key`, which is billed by use.',
      }
  },
})
