// Deny rules and hooks for `rehearse_guards` to try.
import { guard } from './set-ups.js'

export const SETTINGS = '.claude/settings.json'
export const DERIVED = { rehearse_guards: true, allowed_tools: 'Bash' }
export const denying = (...deny) => ({ [SETTINGS]: { permissions: { deny } } })
export const hooked = (script, command = '"$CLAUDE_PROJECT_DIR"/guard.sh') => ({
  'guard.sh': `#!/bin/sh\ncall=$(cat)\n${script}\nexit 0\n`,
  [SETTINGS]: guard('Bash', command),
})
export const refusing = (words) => `case $call in *'${words}'*) exit 2;; esac`
