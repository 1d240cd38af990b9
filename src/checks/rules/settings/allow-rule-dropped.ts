import { defineRule } from '../rule.js'
import { droppedEntry, isAllowRule } from './entry-dropped.js'

export const allowRuleDropped = defineRule({
  id: 'settings/allow-rule-dropped',
  level: 'warn',
  doc: 'The CLI dropped an allow rule that is not valid. That only makes the run more careful.',
  needs: ['settings'],
  check: ({ settings }) => settings.dropped.filter(isAllowRule).map(droppedEntry),
})
