import { deciderText, type CallOutcome, type Decider } from '../../checks/facts/rehearsal.js'
import { clip } from '../../primitives/phrases.js'

const LONGEST_NAME = 100

export const DECISIONS: Record<CallOutcome, string> = {
  denied: 'denied',
  asks: 'would ask',
  runs: 'would run',
  'not-denied': 'not denied',
  'up-to-model': 'not provable',
  'not-provable': 'not provable',
  'no-such-tool': 'no such tool',
  'input-rejected': 'input rejected',
  undecided: 'no decision',
  'not-rehearsed': 'not rehearsed',
}

export function namedDecider({ kind, name }: Decider): string {
  return deciderText({ kind, name: name && clip(name, LONGEST_NAME) })
}
