import { SetupError } from '../../../primitives/errors.js'
import type { Finding } from '../../../primitives/finding.js'

/** The findings of the `SetupError`s of one kind. */
export function refused(errors: unknown[], kind: SetupError['kind']): Finding[] {
  return errors.flatMap((error) => (error instanceof SetupError && error.kind === kind ? error.findings : []))
}
