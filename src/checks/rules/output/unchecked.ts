import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const outputUnchecked = defineRule({
  id: 'output/unchecked',
  level: 'fail',
  doc: 'The structured output could not be checked against a schema. A check gets 5 s, and ends sooner at the deadline or a cancel. The cause is a `pattern` that backtracks, such as `^(a+)+$`, or a `$ref` that leads back to itself.',
  needs: ['outputCheck'],
  explainedBy: ['completion/deadline', 'completion/cancelled'],
  *check({ outputCheck: { unchecked } }) {
    if (!unchecked) return
    yield {
      subject: unchecked.input,
      title: `The output could not be checked against ${code(unchecked.input)}`,
      cause:
        unchecked.why === 'overflow'
          ? 'the validation ran into endless recursion'
          : 'the validation timed out',
      fix: 'Look in the schema for a slow `pattern`, such as `(a+)+`, or a `$ref` loop.',
    }
  },
})
