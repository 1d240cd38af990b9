import { wasInterrupted } from '../../facts/endings.js'
import { defineRule, LOAD_GATES } from '../rule.js'

export const outputCutShort = defineRule({
  id: 'output/cut-short',
  level: 'fail',
  doc: 'The run was stopped before it gave its structured output. It is shown only if the cause of the stop is ignored or in `warn_only`, since a later step would get no output.',
  needs: ['prompted', 'outputCheck'],
  explainedBy: ['api', 'completion', 'budget', 'output/never-valid', ...LOAD_GATES],
  *check({ prompted, outputCheck }) {
    if (outputCheck.value !== undefined || !wasInterrupted(prompted)) return
    yield {
      title: 'The structured output is missing',
      cause: 'the run was stopped before it gave any',
      fix: 'See the other findings for what stopped the run, and fix that.',
    }
  },
})
