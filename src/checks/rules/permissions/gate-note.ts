// What the gate says of a rehearsal.
import { count } from '../../../primitives/phrases.js'
import type { Facts } from '../../facts/facts.js'
import { holds } from '../../facts/rehearsal.js'

/** Undefined if no listed call and no guard was tried. */
export function rehearsalNote({
  rehearsal,
  guards,
}: Pick<Facts, 'rehearsal' | 'guards'>): string | undefined {
  const listed = rehearsal?.calls ?? []
  const tried = guards?.tried ?? []
  const tight = tried.filter(({ calls }) => calls.every(holds))
  const notes = [
    listed.length > 0 &&
      `${listed.filter(holds).length} of ${count(listed.length, 'call')} allowed or denied as expected`,
    tried.length > 0 && `${tight.length} of ${count(tried.length, 'guard')} denied every spelling tried`,
  ]
  return notes.filter(Boolean).join('; ') || undefined
}
