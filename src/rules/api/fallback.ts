import { defineRule } from '../rule.js'

export const modelFallback = defineRule({
  id: 'api/fallback',
  level: 'warn',
  doc: 'Another model answered in place of the chosen one. Check that the credentials may use that model.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { from, to = 'another model' } of prompted.fallbacks) {
      yield {
        subject: from,
        title: 'The run fell back to another model',
        cause: `${to} answered in place of ${from ?? 'the chosen model'}`,
        fix: 'Check that the credentials may use the model that you chose.',
      }
    }
  },
})
