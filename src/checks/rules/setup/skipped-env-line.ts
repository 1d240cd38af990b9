import { count, someOf } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const skippedEnvLine = defineRule({
  id: 'setup/skipped-env-line',
  level: 'warn',
  doc: 'A line of `claude_env` is not `NAME: value`, so it sets nothing. The finding gives its number and never its text, which may be secret.',
  needs: ['unusedInputs'],
  *check({ unusedInputs: { envLines } }) {
    if (envLines.length === 0) return
    yield {
      subject: 'claude_env',
      title: `Input \`claude_env\` has ${count(envLines.length, 'line that sets', 'lines that set')} nothing`,
      cause: `see line ${someOf(envLines.map(String))}`,
      fix: 'Write each as `NAME: value`. A value of several lines belongs in the step’s `env:`.',
    }
  },
})
