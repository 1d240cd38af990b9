import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'
import { budgetInput } from './wording.js'

export const shortenedAnswer = defineRule({
  id: 'budget/shortened-answer',
  level: 'warn',
  doc: 'The hard budget lowered a request’s limit on tokens or web searches, and the answer reached that limit. Claude Code then asks an agent to continue; a hook whose answer is cut refuses its call. A higher budget gives each request higher limits.',
  needs: ['meter'],
  *check({ meter: { shortened, stop }, policy }) {
    for (const subject of stop ? [] : new Set(shortened)) {
      yield {
        subject,
        title: `An answer of ${code(subject)} was cut short to stay within the hard budget`,
        cause: 'the run went on, and may have lost part of that answer',
        fix: `Raise ${budgetInput(policy)}, or run fewer agents at once.`,
      }
    }
  },
})
