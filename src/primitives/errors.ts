import type { Finding } from './finding.js'

/**
 * Thrown where a step cannot go on. Only the code that refuses knows what would have been valid, so a refusal
 * brings its own words, and the `setup` rule of its kind reports them.
 */
export class SetupError extends Error {
  readonly kind: 'input' | 'credentials' | 'install' | 'limit' | 'receipts'
  readonly findings: Finding[]

  constructor(kind: SetupError['kind'], ...findings: Finding[]) {
    super(findings.map(({ title }) => title).join('; '))
    this.kind = kind
    this.findings = findings
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Whether the system refused something, as on a full disk. Other errors are ours. */
export function isSystemError(error: unknown): error is { syscall: string } {
  return typeof error === 'object' && error !== null && 'syscall' in error
}
