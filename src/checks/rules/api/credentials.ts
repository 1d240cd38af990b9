import { isKeyRejected } from '../../facts/limits.js'
import { defineRule } from '../rule.js'
import { apiErrors } from './errors.js'

export const rejectedCredentials = defineRule({
  id: 'api/credentials',
  level: 'fail',
  doc: 'The API rejected the credentials. A second 401 in a row stops the run, which would otherwise retry for three minutes. Check the input that the finding names.',
  needs: ['prompted'],
  *check({ prompted, credentialsOrigin = 'the key or token of that run' }) {
    const errors = apiErrors(prompted, 'credentials')
    if (isKeyRejected(prompted) && !errors.some(({ status }) => status === 401))
      errors.push({ cause: 'authentication failed with status 401' })
    const fix = `Check ${credentialsOrigin}: it may be mistyped, revoked or expired.`
    for (const { cause } of errors) yield { title: 'The API rejected the credentials', cause, fix }
  },
})
