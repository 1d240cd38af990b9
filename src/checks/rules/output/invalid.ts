import { defineRule } from '../rule.js'

export const outputInvalid = defineRule({
  id: 'output/invalid',
  level: 'fail',
  doc: 'The structured output does not match `json_schema`. Each error gives the path, what was expected and what was returned.',
  needs: ['outputCheck'],
  explainedBy: ['output/never-valid'],
  *check({ outputCheck: { schemaErrors } }) {
    if (schemaErrors.length === 0) return
    yield {
      title: 'The output does not match `json_schema`',
      cause: schemaErrors.join('\n'),
      fix: 'Explain these fields in the prompt, or loosen the schema.',
    }
  },
})
