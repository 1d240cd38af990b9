import type { Repair } from './repair.js'

/** Lines and columns count from 1, and `endColumn` is the first one after the range. */
export interface Place {
  file: string
  line?: number
  column?: number
  endLine?: number
  endColumn?: number
}

/** `broken` fails `check`, which judges the repository, and warns in `run`, which may never need the file. */
export type Level = 'fail' | 'broken' | 'warn'

/** The subject of a finding that names none. */
export const WHOLE_STEP = 'step'

/** Something wrong, in words. `title` is short enough for a heading; `cause` may quote untrusted text. */
export interface Finding {
  /** The server, plugin, skill, tool or input that it is about. It tells two mistakes in one file apart. */
  subject?: string
  /** Tells them apart where the subject cannot, since ignore patterns rely on it: a key, say. It holds no line or folder. */
  detail?: string
  /** Where it stands for several mistakes: a key or a name for each. With one more than the base has, it is new. */
  mistakes?: string[]
  title: string
  cause?: string
  fix: string
  at?: Place
  /** The tool call that it is about. */
  callId?: string
  /** Only where there is one right answer. */
  repair?: Repair
  /** Where this one is less grave than its rule. */
  level?: Level
  /** Narrows its rule's `explainedBy` and `supersededBy` to findings about these subjects. */
  relatedSubjects?: string[]
}

/** What a helper of a rule works out, and the rule gives a title. */
export type Mistake = Omit<Finding, 'title'>

/** The same for one mistake in every commit, wherever its line moves. `file` starts at the workspace. */
export function identityOf({
  rule,
  file,
  subject,
  detail,
}: Partial<Record<'rule' | 'file' | 'subject' | 'detail', string>>): string {
  return JSON.stringify([rule, file, subject, ...(detail ? [detail] : [])])
}
