import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { budgetInput } from './wording.js'

export const shortenedAnswer = defineRule({
  id: 'budget/shortened-answer',
  level: 'warn',
  doc: 'An answer reached its share of the hard budget, in tokens or in web searches, while other money was left. Claude Code asks an agent to go on from the cut, and a hook whose answer is cut says no. A higher budget gives larger shares.',
  needs: ['meter'],
  *check({ meter: { shortened, stop }, policy }) {
    for (const subject of stop ? [] : new Set(shortened)) {
      yield {
        subject,
        title: `An answer of ${code(subject)} was cut at its share of the hard budget`,
        cause: 'the run went on, and may have lost part of that answer',
        fix: `Raise ${budgetInput(policy)}, or run fewer agents at once.`,
      }
    }
  },
})
