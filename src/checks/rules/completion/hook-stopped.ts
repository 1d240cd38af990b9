import { defineRule } from '../rule.js'

export const hookStopped = defineRule({
  id: 'completion/hook-stopped',
  level: 'warn',
  doc: 'A hook ended the run before the model was done. Check that it was meant to.',
  needs: ['prompted'],
  *check({ prompted }) {
    for (const { ending, text } of prompted.results) {
      if (ending !== 'hook') continue
      yield {
        title: 'A hook ended the run early',
        cause: text || undefined,
        fix: 'Check that the hook was meant to stop it.',
      }
    }
  },
})
