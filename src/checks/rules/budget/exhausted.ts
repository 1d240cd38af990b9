import { code, dollars, grouped } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { budgetInput, spendLess } from './wording.js'

const REQUESTS = { answer: 'a request', search: 'a web search', guard: 'a hook’s request' }

export const budgetExhausted = defineRule({
  id: 'budget/exhausted',
  level: 'fail',
  doc: 'The [hard budget](cost.md#the-hard-budget) could not pay for the next request, or for the rest of an answer, so the work is unfinished. Raise the budget, narrow the task or choose a cheaper model.',
  needs: ['meter'],
  *check({ meter: { stop, usage, lost, limitUsd }, policy }) {
    const held =
      lost.heldUsd > lost.estimatedUsd
        ? `, and ${dollars(lost.heldUsd - lost.estimatedUsd)} more reserved for API responses that broke off`
        : ''
    const title = `Stopped at the hard budget, with ${dollars(usage.costUsd)} of ${dollars(limitUsd)} spent${held}`
    if (stop?.kind === 'cut') {
      const asked = `${grouped(stop.askedTokens)} tokens of ${code(stop.model)} (up to ${dollars(stop.askedUsd)})`
      const cause = `Claude Code asked for ${asked}, and the answer was cut at the ${grouped(stop.grantedTokens)} that could be paid for`
      yield { title, cause, fix: spendLess(policy) }
    }
    if (stop?.kind !== 'exhausted') return
    const { purpose, unknownField, whyUncounted } = stop
    const asked = `${REQUESTS[purpose]} to ${code(stop.model)} could cost up to ${dollars(stop.askedUsd)}`
    const causes = [
      `${asked}; even a short answer needs ${dollars(stop.leastUsd)} reserved, and only ${dollars(stop.leftUsd)} was available`,
      unknownField
        ? `the cost of its field ${code(unknownField)} is unknown, so the price of a whole context window must be reserved`
        : whyUncounted &&
          `\`count_tokens\` failed (${whyUncounted}), so a token was reserved for each new byte of input`,
      purpose === 'guard' && 'the hook was made to refuse its call',
    ]
    const otherWay = unknownField
      ? `turn off what sends ${code(unknownField)}, such as \`CLAUDE_CODE_EXTRA_BODY\` or a newer \`claude_version\``
      : purpose === 'search' && 'add `--disallowedTools WebSearch` to `claude_args`'
    yield {
      title,
      cause: causes.filter(Boolean).join('; '),
      fix: otherWay ? `Raise ${budgetInput(policy)}, or ${otherWay}.` : spendLess(policy),
    }
  },
})
