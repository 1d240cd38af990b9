import { code, dollars, grouped } from '../../../primitives/phrases.js'
import { spendOf, turnsOf } from '../../../transcript/stream/totals.js'
import { defineRule } from '../rule.js'

/** Below these, the cache has little to save. */
const FEWEST_REQUESTS = 5
const FEWEST_TOKENS = 200_000
const FEWEST_TOKENS_A_REQUEST = 10_000

export const cacheUnused = defineRule({
  id: 'budget/cache-unused',
  level: 'warn',
  doc: `The run made ${FEWEST_REQUESTS} or more requests with at least ${grouped(FEWEST_TOKENS)} input tokens in all, and read none from the prompt cache. Each request repeats the conversation, so that costs several times as much. Most often a gateway drops \`cache_control\`.`,
  needs: ['prompted'],
  *check({ prompted: run }) {
    const { models, costUsd } = spendOf([run])
    const usages = Object.values(models)
    const requests = run.requests || (turnsOf([run]) ?? 0)
    const tokens = usages.reduce((sum, { input = 0, cacheWrite = 0 }) => sum + input + cacheWrite, 0)
    const isLarge = tokens >= Math.max(FEWEST_TOKENS, requests * FEWEST_TOKENS_A_REQUEST)
    if (requests < FEWEST_REQUESTS || !isLarge || usages.some(({ cacheRead }) => cacheRead !== 0)) return
    const paid = costUsd === undefined ? '' : `, and the run cost ${dollars(costUsd)}`
    yield {
      title: `None of ${requests} requests read from the prompt cache`,
      cause: `${grouped(tokens)} input tokens were paid in full${paid}. A token from the cache costs a tenth of that, or less`,
      fix: `Unset ${code('DISABLE_PROMPT_CACHING')}. Behind a gateway, make it pass \`cache_control\` on, leave the prompt as it is, and keep a session on one account and region.`,
    }
  },
})
