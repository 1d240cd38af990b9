import type { Finding, Level } from '../../primitives/finding.js'
import type { FactName, Facts } from '../facts/facts.js'

/** The gates that judge the checkout's configuration, and need no prompt. */
export const LOAD_GATES: readonly GateId[] = ['plugins', 'mcp', 'hooks', 'settings', 'context', 'workflows']

export type GateId =
  | 'setup'
  | 'plugins'
  | 'mcp'
  | 'hooks'
  | 'settings'
  | 'context'
  | 'api'
  | 'completion'
  | 'budget'
  | 'output'
  | 'permissions'
  | 'workflows'
  | 'change'

/** The facts, with the named ones certain to be there. */
export type With<Needs extends FactName> = Facts & { [Name in Needs]-?: NonNullable<Facts[Name]> }

export interface Rule<Needs extends FactName = never> {
  /** Once released, it is never renamed or removed. */
  id: `${GateId}/${string}`
  /** The gravest that its findings can be. */
  level: Level
  /** The step did not do its work, so neither `warn_only` nor `ignore` makes it pass. */
  isFinal?: true
  /** Its findings are reported only where `strict` makes them fail. */
  needsStrict?: true
  /** Some of its findings carry a `repair`. */
  hasRepair?: true
  /** What it looks for, why that matters and how to fix it, as Markdown. Its first sentence stands alone. */
  doc: string
  /** Without one of these facts, the rule is not checked. */
  needs: readonly FactName[]
  /** Rules or gates whose finding is the cause of this one, which is then shown only if that one is ignored. */
  explainedBy?: readonly string[]
  /** Rules that see the same fault better. A finding is dropped where one of them has one in the same file. */
  supersededBy?: readonly string[]
  check(facts: With<Needs>): Iterable<Finding>
}

export function defineRule<const Needs extends FactName>(
  rule: Rule<Needs> & { needs: readonly Needs[] },
): Rule {
  return rule as Rule
}

export function gateOf(ruleId: string): GateId {
  return ruleId.split('/', 1)[0] as GateId
}
