import { defineRule } from '../rule.js'

export const neverValid = defineRule({
  id: 'output/never-valid',
  level: 'fail',
  doc: 'The CLI gave up after the model’s attempts at [structured output](run.md#gate-on-the-answer) were all invalid. Explain the fields in the prompt, or loosen the schema.',
  needs: ['prompted'],
  *check({ prompted }) {
    const gaveUp = prompted.results.find(({ ending }) => ending === 'output')
    if (!gaveUp) return
    yield {
      title: 'The model never gave valid structured output',
      cause: prompted.outputRejection ?? gaveUp.text,
      fix: 'Explain the fields in the prompt, or loosen `json_schema`.',
    }
  },
})
