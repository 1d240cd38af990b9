import { gateOf } from '../rules/rule.js'
import type { RuleFinding } from './collect.js'
import type { Ignore } from './ignores.js'

/** What the user chose that turns findings into a verdict. No rule sees it. */
export interface VerdictOptions {
  /** Whether the repository is judged, and not one run. */
  isCheck: boolean
  /** Ids of gates and rules. */
  warnOnly: string[]
  strict: string[]
  ignores: Ignore[]
  /** Whether a finding that the base has too is excused. */
  onlyNew: boolean
  /** Where the paths in `ignores` start. */
  folders: string[]
}

export interface JudgedFinding extends RuleFinding {
  level: 'fail' | 'warn'
  isIgnored: boolean
  /** Known where there is a base. */
  isNew?: boolean
  /** It is old, and `only_new` lets it pass. */
  isExcused?: boolean
}

/** Whether it has a say in the verdict. */
export function counts({ isIgnored, isExcused }: JudgedFinding): boolean {
  return !isIgnored && !isExcused
}

/** A rule's own id outranks its gate's. */
export function levelOf(
  { rule, level }: RuleFinding,
  { isCheck, warnOnly, strict }: VerdictOptions,
): JudgedFinding['level'] {
  if (rule.isFinal) return 'fail'
  for (const name of [rule.id, gateOf(rule.id)]) {
    if (warnOnly.includes(name)) return 'warn'
    if (strict.includes(name)) return 'fail'
  }
  const fails = [rule.level, level ?? 'fail'].every(
    (each) => each === 'fail' || (each === 'broken' && isCheck),
  )
  return fails ? 'fail' : 'warn'
}
