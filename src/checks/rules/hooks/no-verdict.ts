import { defineRule } from '../rule.js'
import { hookAdvice } from './failures.js'

export const hookWithoutVerdict = defineRule({
  id: 'hooks/no-verdict',
  level: 'warn',
  doc: 'A hook crashed, timed out or gave an answer that the CLI could not read, so the action went ahead unchecked. A guard blocks by exiting with 2.',
  needs: ['run'],
  *check({ run }) {
    for (const failure of run.hookFailures) {
      if (failure.event === 'SessionStart') continue
      const { cause = 'the run went on unchecked', fix } = hookAdvice(failure)
      yield { subject: failure.event, title: `A ${failure.event} hook gave no verdict`, cause, fix }
    }
  },
})
