import { count } from '../base/phrases.js'
import { missingFrom, type Scopes } from '../facts/scopes.js'
import type { Gate, Sight } from '../rules/gates.js'

/** What a gate saw over all runs, or why it saw nothing. */
export function sightOf(gate: Gate, scopesFor: Scopes, isCheck: boolean): Sight {
  const sights = scopesFor(gate.needs).map((scope): Sight => {
    const [missing] = missingFrom(scope, gate.needs)
    const seen = missing ? undefined : gate.see(scope.facts)
    if (seen) return seen
    const unreached = isCheck && gate.isAfterPrompt ? 'not part of a check' : 'not reached'
    return { note: (missing && scope.lacks[missing]) ?? unreached, isSkipped: true }
  })
  const checked = sights.filter(({ isSkipped }) => !isSkipped)
  if (sights.length > 1 && checked.length > 0)
    return { note: `${checked.length} of ${count(sights.length, 'session')} checked` }
  return sights[0] ?? { note: '' }
}
