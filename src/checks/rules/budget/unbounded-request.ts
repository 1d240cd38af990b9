import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const unboundedRequest = defineRule({
  id: 'budget/unbounded-request',
  level: 'fail',
  doc: 'A request uses a feature whose cost has no upper limit, so the hard budget refused it. `advisorModel` gives only a warning, as the run goes on without the advisor. [Cost](cost.md#what-is-refused) lists these.',
  needs: ['meter'],
  *check({ meter: { stop, advisorModel } }) {
    if (advisorModel) {
      yield {
        level: 'warn',
        subject: 'advisorModel',
        title: '`hard_budget` turned the advisor off',
        cause: `nothing limits what ${code(advisorModel)} would cost as \`advisorModel\`, so the run went on without it`,
        fix: 'Remove `advisorModel` from this step’s settings, or remove `hard_budget`.',
      }
    }
    if (stop?.kind !== 'unbounded') return
    yield {
      subject: stop.feature,
      title: `\`hard_budget\` cannot limit the cost of ${code(stop.feature)}`,
      cause: `a request to ${code(stop.model)} used it, so the request was not sent and the run was stopped`,
      fix: 'Turn that feature off for this step, or remove `hard_budget`.',
    }
  },
})
