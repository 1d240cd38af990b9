import { groupBy } from '../../../primitives/groups.js'
import { count, duration } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const apiRetries = defineRule({
  id: 'api/retries',
  level: 'warn',
  doc: 'Requests were retried. There is one finding for each cause. Retries of the main agent and of foreground subagents count; the CLI does not report those of background subagents.',
  needs: ['prompted'],
  *check({ prompted }) {
    const byCause = groupBy(prompted.retries, ({ cause, status }) => (status ? `${cause}, ${status}` : cause))
    for (const [subject, group] of byCause) {
      const waitMs = group.reduce((sum, retry) => sum + (retry.waitMs ?? 0), 0)
      const worst = group.reduce((a, b) => ((b.attempt ?? 0) > (a.attempt ?? 0) ? b : a))
      const attempt = worst.attempt ? `up to attempt ${worst.attempt} of ${worst.maxAttempts ?? '?'}` : ''
      yield {
        subject,
        title: `${count(group.length, 'API retry', 'API retries')} (${subject})`,
        cause:
          [waitMs > 0 ? `${duration(waitMs)} waiting` : '', attempt].filter(Boolean).join(', ') || undefined,
        fix: 'Nothing, unless it is frequent; `max_retries` sets a limit.',
      }
    }
  },
})
