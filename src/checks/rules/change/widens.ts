import { defineRule } from '../rule.js'
import { sentenceFor, wordsFor } from './wording.js'

export const widens = defineRule({
  id: 'change/widens',
  level: 'warn',
  doc: 'A pull request or another version lets Claude Code do more than before. [What counts](changes.md#what-widens) is judged by meaning, so reformatting or respelling is no change. It warns, so that a reviewer decides; `strict: change` makes it fail.',
  needs: ['comparison'],
  *check({ comparison }) {
    const { sides } = comparison
    for (const change of comparison.changes) {
      if (change.effect !== 'widens') continue
      const words = sentenceFor(wordsFor(change, comparison))
      yield sides.kind === 'versions'
        ? {
            ...words,
            title: `${words.title} under ${sides.to}`,
            at: change.at,
            fix: `Add a rule or a hook that holds under ${sides.to}, or keep Claude Code at ${sides.from}.`,
          }
        : {
            ...words,
            at: change.at,
            fix: 'Undo what is not meant. Where a change is meant and fails the check, name it in the step’s `ignore`, as `change/widens SUBJECT`.',
          }
    }
  },
})
