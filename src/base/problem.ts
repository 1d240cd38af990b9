export interface Place {
  file: string
  line?: number
}

/** Something wrong, in words. `title` is short enough for a heading; `cause` may quote untrusted text. */
export interface Problem {
  title: string
  cause?: string
  fix: string
  at?: Place
}

/** Thrown where a step cannot start. The pipeline turns it into findings of the `setup` gate. */
export class SetupError extends Error {
  readonly problems: Problem[]

  constructor(...problems: Problem[]) {
    super(problems.map((problem) => problem.title).join('; '))
    this.problems = problems
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function problemsOf(error: unknown): Problem[] {
  if (error instanceof SetupError) return error.problems
  return [
    {
      title: 'headless-gate could not go on',
      cause: reasonOf(error),
      fix: 'If the cause is not on this machine (a full disk, a missing folder), report it with `report.json`.',
    },
  ]
}
