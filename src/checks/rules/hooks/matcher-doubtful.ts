import { defineRulePair } from '../rule-pair.js'
import { matcherFindings } from './matchers.js'

export const matcherDoubtful = defineRulePair({
  name: 'matcher-doubtful',
  projectGate: 'hooks',
  level: 'warn',
  hasRepair: true,
  doc: 'One name in a matcher looks like a mistake, or the matcher names nothing that this CLI knows. That includes a tool that a connected server lacks, and a plugin’s agent without its plugin’s name. A newer CLI or another server may have it.',
  needs: ['init'],
  check: (components, facts) => matcherFindings(components, facts, false),
})
