import { defineRule } from '../rule.js'
import { refused } from './errors.js'

export const missingCredentials = defineRule({
  id: 'setup/credentials',
  level: 'fail',
  doc: '[Credentials](run.md#credentials) are missing, or conflict. Dependabot’s pull requests get only Dependabot secrets, and a fork’s get none unless a private repository sends them. `mode: check` needs no key.',
  needs: [],
  check: ({ errors }) => refused(errors, 'credentials'),
})
