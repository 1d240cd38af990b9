import type { Finding } from '../../base/finding.js'
import { Refusal } from '../../base/refusal.js'

/** The findings that refusals of one kind brought with them. */
export function refused(errors: unknown[], kind: Refusal['kind']): Finding[] {
  return errors.flatMap((error) => (error instanceof Refusal && error.kind === kind ? error.findings : []))
}
