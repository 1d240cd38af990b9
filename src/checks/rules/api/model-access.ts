import { defineRule } from '../rule.js'
import { apiErrors } from './errors.js'

export const modelAccess = defineRule({
  id: 'api/model-access',
  level: 'fail',
  doc: 'The API answered 403 or 404: the model does not exist there, or these credentials may not use it. Any fallback failed too. Check the model’s name and the access to it.',
  needs: ['prompted'],
  *check({ prompted, credentialsOrigin = 'the key or token of that run' }) {
    for (const { cause, status } of apiErrors(prompted, 'model')) {
      yield status === 404
        ? {
            title: 'The model was not found',
            cause,
            fix: 'Check the name in `model` or `--model`: it may be misspelt, retired, or not offered by this provider. With a gateway, check `ANTHROPIC_BASE_URL` too.',
          }
        : {
            title: 'The API refused access',
            cause,
            fix: `Check that ${credentialsOrigin} has permission to use this model, or choose another \`model\`.`,
          }
    }
  },
})
