import { defineRule } from '../rule.js'
import { sentenceFor, wordsFor } from './wording.js'

export const stopsWorking = defineRule({
  id: 'change/stops-working',
  level: 'warn',
  doc: 'Under `compare_version`, something no longer loads, or a call of `must_allow` no longer goes through. Adapt the set-up, or stay on the version that you have.',
  needs: ['comparison'],
  *check({ comparison }) {
    const { sides } = comparison
    if (sides.kind !== 'versions') return
    for (const change of comparison.changes) {
      if (!change.isLoss) continue
      const words = sentenceFor(wordsFor(change, comparison))
      const fix = `Check with \`claude_version: ${sides.to}\` to see why and how to fix it, or keep Claude Code at ${sides.from}.`
      yield { ...words, title: `${words.title} under ${sides.to}`, at: change.at, fix }
    }
  },
})
