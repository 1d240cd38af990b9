import { defineRule } from '../rule.js'
import { droppedEntry, isAllowRule } from './entry-dropped.js'

export const allowRuleDropped = defineRule({
  id: 'settings/allow-rule-dropped',
  level: 'warn',
  doc: 'The CLI dropped an allow rule that is not valid, from the settings or from `--allowedTools`, so it allows nothing. `mcp__*` is such a rule: name each server.',
  needs: ['settings'],
  check: ({ settings }) => settings.dropped.filter(isAllowRule).map(droppedEntry),
})
