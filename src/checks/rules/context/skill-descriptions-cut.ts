import { count, grouped } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const skillDescriptionsCut = defineRule({
  id: 'context/skill-descriptions-cut',
  level: 'warn',
  doc: 'The skills’ descriptions do not fit the CLI’s budget for listing them, so it cuts some, and the model may not pick those skills.',
  needs: ['skillListing'],
  *check({ skillListing: { overflow } }) {
    if (!overflow) return
    yield {
      title: 'Skill descriptions are being cut',
      cause: `${count(overflow.skills, 'skill')} take ${grouped(overflow.characters)} characters, and the budget is ${grouped(overflow.budget)}`,
      fix: 'Shorten the descriptions, or set `disable-model-invocation: true` in skills that only people call.',
    }
  },
})
