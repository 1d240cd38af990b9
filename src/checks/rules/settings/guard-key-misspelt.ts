import { defineRule } from '../rule.js'
import { keyFindings } from './keys.js'

export const guardKeyMisspelt = defineRule({
  id: 'settings/guard-key-misspelt',
  level: 'broken',
  hasRepair: true,
  doc: 'Permission rules or hooks are under a key that the CLI does not read, such as `permission`, `permissions.denied` or a top-level `PreToolUse`. They guard nothing. A key that resembles none of these is left alone, since a newer CLI may know it. The repair moves only what restricts: allow rules, and hooks that may approve a call, stay where they are.',
  needs: ['settings'],
  check: ({ settings }) => keyFindings(settings, true),
})
