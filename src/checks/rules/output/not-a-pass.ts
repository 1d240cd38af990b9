import { defineRule } from '../rule.js'

export const notAPass = defineRule({
  id: 'output/not-a-pass',
  level: 'fail',
  doc: 'The structured output is valid, and does not meet `pass_schema`. This is the model’s own answer, such as a review that asks for changes.',
  needs: ['outputCheck'],
  explainedBy: ['output/never-valid'],
  *check({ outputCheck: { passErrors } }) {
    if (passErrors.length === 0) return
    yield {
      title: 'The output does not meet `pass_schema`',
      cause: passErrors.join('\n'),
      fix: 'This is the model’s own answer: read the structured output, and act on it.',
    }
  },
})
