import { defineTwins } from '../twins.js'
import { matcherFindings } from './matchers.js'

export const matcherDoubtful = defineTwins({
  name: 'matcher-doubtful',
  projectGate: 'hooks',
  level: 'warn',
  hasRepair: true,
  doc: 'One name in a matcher looks like a slip, or the matcher names nothing that this CLI knows. That includes a tool that a connected server lacks, and a plugin’s agent without its plugin’s name. A newer CLI or another server may have it.',
  needs: ['init'],
  check: (owner, facts) => matcherFindings(owner, facts, false),
})
