import { code, someOf } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const outputRedacted = defineRule({
  id: 'output/redacted',
  level: 'warn',
  doc: 'A secret was replaced by `***` in `result` or `structured_output`, so a later step does not get what the model wrote. The schemas judged the original. Often the [secret is an ordinary word](security.md#when-redaction-changes-an-output), such as the password of a test database.',
  needs: ['redactedOutputs'],
  *check({ redactedOutputs: outputs }) {
    if (outputs.length === 0) return
    const labels = [...new Set(outputs.flatMap((output) => output.labels))]
    const named = labels.map((label) => (label.includes(' ') ? label : `the value of ${code(label)}`))
    yield {
      subject: labels[0],
      title: `Redaction changed ${outputs.map(({ name }) => code(name)).join(' and ')}`,
      cause: `\`***\` stands for ${someOf(named, 20)}`,
      fix: 'If the secret is an ordinary word, give it another value. If it is a real one, keep the agent from reading or repeating it.',
    }
  },
})
