import { wasStoppedEarly } from '../../../transcript/stream/run.js'
import { defineRule } from '../rule.js'

export const cliWarning = defineRule({
  id: 'completion/cli-warning',
  level: 'warn',
  doc: 'Claude Code wrote something to stderr that no other rule explains, and exited with 0. That is its only word on a flag that it ignores, a `SessionEnd` hook that fails, or background work that it gives up on.',
  needs: ['prompted'],
  *check({ prompted: run }) {
    const { warnings, exit } = run
    // Any other ending has a finding of its own, which quotes stderr.
    if (!warnings || exit?.code !== 0 || wasStoppedEarly(run)) return
    yield {
      title: 'Claude Code printed a warning',
      cause: warnings,
      fix: 'Correct what it names. If it comes from a wrapper of yours, `ignore` this rule.',
    }
  },
})
