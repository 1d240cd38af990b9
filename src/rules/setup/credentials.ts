import { defineRule } from '../rule.js'
import { refused } from './refusals.js'

export const missingCredentials = defineRule({
  id: 'setup/credentials',
  level: 'fail',
  doc: '[Credentials](platforms.md#credentials) are missing, or conflict. Pull requests from forks and Dependabot get no secrets, so use `mode: check` there.',
  needs: [],
  check: ({ errors }) => refused(errors, 'credentials'),
})
