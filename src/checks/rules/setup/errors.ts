import { SetupError } from '../../../primitives/errors.js'
import type { Finding } from '../../../primitives/finding.js'

/** The findings that refusals of one kind brought with them. */
export function refused(errors: unknown[], kind: SetupError['kind']): Finding[] {
  return errors.flatMap((error) => (error instanceof SetupError && error.kind === kind ? error.findings : []))
}
