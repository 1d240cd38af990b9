import { code, dollars, grouped } from '../../base/phrases.js'
import { defineRule } from '../rule.js'
import { budgetInput, spendLess } from './wording.js'

export const budgetExhausted = defineRule({
  id: 'budget/exhausted',
  level: 'fail',
  doc: 'The [hard budget](cost.md#the-hard-budget) could not pay for the next request, or for the rest of an answer, so the work is unfinished. Raise the budget, narrow the task or choose a cheaper model.',
  needs: ['meter'],
  *check({ meter: { stop, usage, limitUsd }, policy }) {
    const title = `Stopped at the hard budget, with ${dollars(usage.costUsd)} of ${dollars(limitUsd)} spent`
    const fix = spendLess(policy)
    if (stop?.kind === 'cut') {
      const asked = `${grouped(stop.askedTokens)} tokens of ${code(stop.model)} (up to ${dollars(stop.askedUsd)})`
      const cause = `Claude Code asked for ${asked}, and the answer was cut at the ${grouped(stop.grantedTokens)} that could be paid for`
      yield { title, cause, fix }
    }
    if (stop?.kind !== 'exhausted') return
    const asked = `${stop.isSearch ? 'a web search' : 'a request'} to ${code(stop.model)} asked for up to ${dollars(stop.askedUsd)}`
    const needed = `needs ${dollars(stop.leastUsd)} reserved at the least, and ${dollars(stop.leftUsd)} was left`
    const loose = stop.whyUncounted
      ? `; its input was bounded by size, as \`count_tokens\` failed (${stop.whyUncounted})`
      : ''
    yield {
      title,
      cause: `${asked} and ${needed}${loose}`,
      fix: stop.isSearch
        ? `Raise ${budgetInput(policy)}, or add \`--disallowedTools WebSearch\` to \`claude_args\`.`
        : fix,
    }
  },
})
