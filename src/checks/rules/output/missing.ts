import { wasInterrupted } from '../../facts/endings.js'
import { defineRule } from '../rule.js'

export const outputMissing = defineRule({
  id: 'output/missing',
  level: 'fail',
  doc: 'A schema is given, and the run finished without structured output. The CLI calls that a success.',
  needs: ['prompted', 'outputCheck'],
  explainedBy: ['api', 'completion', 'output/never-valid'],
  *check({ prompted, outputCheck }) {
    if (outputCheck.value !== undefined || wasInterrupted(prompted)) return
    yield {
      title: 'The structured output is missing',
      cause: prompted.outputRejection,
      fix: 'Tell the model in the prompt to finish with the `StructuredOutput` tool. A recorded run needs `--json-schema`.',
    }
  },
})
