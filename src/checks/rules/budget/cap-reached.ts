import { code } from '../../../primitives/phrases.js'
import { leftOf, type CapInput } from '../../facts/ledger.js'
import { defineRule } from '../rule.js'
import { usedOf } from './wording.js'

const WORDS: Record<CapInput, { title: string; spender: string; otherwise: string }> = {
  max_daily_cost_usd: {
    title: 'The daily cap is used up',
    spender: 'the last 24 hours',
    otherwise: ', or run this again once earlier steps are a day old',
  },
  max_pull_request_cost_usd: {
    title: 'This pull request’s cap is used up',
    spender: 'its earlier steps',
    otherwise: '',
  },
}

export const capReached = defineRule({
  id: 'budget/cap-reached',
  level: 'fail',
  isFinal: true,
  doc: 'Earlier steps have spent all of `max_daily_cost_usd` or `max_pull_request_cost_usd`. `run` does not start Claude Code, and `spend` fails so that the steps after it are skipped. `warn_only` and `ignore` do not lift a cap. Raise the [cap](cost.md#caps).',
  needs: ['caps'],
  *check({ caps }) {
    for (const cap of caps.filter((each) => leftOf(each) === 0)) {
      const { title, spender, otherwise } = WORDS[cap.input]
      yield {
        subject: cap.input,
        title,
        cause: `${spender} cost ${usedOf(cap)}`,
        fix: `Raise ${code(cap.input)}${otherwise}. The spend report (\`mode: spend\`) shows where the money went.`,
      }
    }
  },
})
