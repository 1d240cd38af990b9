import { code } from '../../../primitives/phrases.js'
import { spendOf } from '../../../transcript/stream/totals.js'
import { defineRule } from '../rule.js'

export const unknownPrice = defineRule({
  id: 'budget/unknown-price',
  level: 'warn',
  doc: 'Claude Code knows no price for a model, and priced it as its default one. Check the model’s name, or use a newer `claude_version`.',
  needs: ['paidRuns'],
  *check({ paidRuns }) {
    for (const [subject, { hasUnknownPrice }] of Object.entries(spendOf(paidRuns).models)) {
      if (!hasUnknownPrice) continue
      yield {
        subject,
        title: `No known price for ${code(subject)}`,
        cause: 'Claude Code priced it as its default model, so the cost is a guess',
        fix: 'Check the model’s name, or use a newer `claude_version`.',
      }
    }
  },
})
