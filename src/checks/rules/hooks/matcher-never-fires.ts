import { defineRulePair } from '../rule-pair.js'
import { matcherFindings } from './matchers.js'

export const matcherNeverFires = defineRulePair({
  name: 'matcher-never-fires',
  projectGate: 'hooks',
  level: 'broken',
  hasRepair: true,
  doc: 'A hook’s matcher can match nothing, so the hook never runs. Matchers are case-sensitive and see only a name: `bash`, `Bash(git commit:*)` and `mcp__db` never fire, nor does `mcp__db__query` for a plugin’s server. `Bash,Edit`, `Ba.*` and `*` are fine.',
  needs: ['init'],
  check: (components, facts) => matcherFindings(components, facts, true),
})
