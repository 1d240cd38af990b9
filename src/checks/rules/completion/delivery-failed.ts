import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { EARLY_ENDS, explainedByEndOr, fixOfError } from './call-advice.js'

export const deliveryFailed = defineRule({
  id: 'completion/delivery-failed',
  level: 'fail',
  doc: 'A [command that delivers the run’s work](run.md#what-fails-with-no-input), such as `gh pr comment` or `git push`, ran and failed, and no delivery succeeded after it. Most often the job’s token lacks a permission. It only warns if a later try may have worked.',
  needs: ['prompted'],
  explainedBy: [...EARLY_ENDS, 'completion/required-call'],
  *check({ prompted: run }) {
    const { failedDelivery, required } = run.calls
    if (!failedDelivery || run.denials.has(failedDelivery.call.id)) return
    const { call, delivery, error, hasDoubtfulRetry } = failedDelivery
    const sameCause = [...required].flatMap(([text, attempt]) => (attempt.call === call ? text : []))
    yield {
      subject: delivery.command,
      callId: call.id,
      level: hasDoubtfulRetry ? 'warn' : undefined,
      title: `${code(delivery.command)} failed, ${hasDoubtfulRetry ? 'and nothing shows that a later try worked' : 'so the run’s work was not delivered'}`,
      cause: error,
      fix: fixOfError(error, delivery),
      ...explainedByEndOr(run, ...sameCause),
    }
  },
})
