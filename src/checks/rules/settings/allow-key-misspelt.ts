import { defineRule } from '../rule.js'
import { keyFindings } from './keys.js'

export const allowKeyMisspelt = defineRule({
  id: 'settings/allow-key-misspelt',
  level: 'warn',
  doc: 'Allow rules are under a key that the CLI does not read, such as `allowedTools`. Write them under `permissions.allow`.',
  needs: ['settings'],
  check: ({ settings }) => keyFindings(settings, false),
})
