import { count } from '../../primitives/phrases.js'
import { missingFrom, type Scopes } from '../facts/scopes.js'
import type { Gate, GateNote } from '../rules/gates.js'

/** What a gate saw over all runs, or why it saw nothing. */
export function noteOfGate(gate: Gate, scopesFor: Scopes, isCheck: boolean): GateNote {
  const notes = scopesFor(gate.needs).map((scope): GateNote => {
    const [missing] = missingFrom(scope, gate.needs)
    const seen = missing ? undefined : gate.describe(scope.facts)
    if (seen) return seen
    const unreached = isCheck && gate.isAfterPrompt ? 'not part of a check' : 'not reached'
    return { note: (missing && scope.lacks[missing]) ?? unreached, isSkipped: true }
  })
  const checked = notes.filter(({ isSkipped }) => !isSkipped)
  if (notes.length > 1 && checked.length > 0)
    return { note: `${checked.length} of ${count(notes.length, 'session')} checked` }
  return notes[0] ?? { note: '' }
}
