// Runs the rules over the facts.
import { WHOLE_STEP, type Finding } from '../../primitives/finding.js'
import { groupBy } from '../../primitives/groups.js'
import type { Run } from '../../transcript/stream/run.js'
import { missingFrom, type Scopes } from '../facts/scopes.js'
import type { Rule } from '../rules/rule.js'
import { checkerOfPackages } from './packages.js'

export interface RuleFinding extends Finding {
  rule: Rule
  /** The runs that it is about; none when it is about the whole step. */
  runs: Run[]
  /** The findings of other rules that this one stands for. */
  superseded: RuleFinding[]
}

export interface Collected {
  findings: RuleFinding[]
  /** The ids of the rules that ran. */
  checked: string[]
  unchecked: { rule: string; reason: string }[]
}

export function collect(scopesFor: Scopes, rules: readonly Rule[]): Collected {
  const findings = new Map<string, RuleFinding>()
  const unchecked = new Map<string, string>()
  const checked = new Set<string>()
  const checkPackages = checkerOfPackages(scopesFor(['init'])[0]?.facts)
  for (const rule of rules) {
    for (const scope of scopesFor(rule.needs)) {
      const reasons = missingFrom(scope, rule.needs).map((name) => scope.lacks[name])
      if (reasons[0] && reasons.every(Boolean)) unchecked.set(rule.id, reasons[0])
      if (reasons.length > 0) continue
      checked.add(rule.id)
      for (const finding of [...rule.check(scope.facts), ...checkPackages(rule)]) {
        const key = JSON.stringify([rule.id, finding])
        const same = findings.get(key) ?? {
          ...finding,
          subject: finding.subject ?? WHOLE_STEP,
          rule,
          runs: [],
          superseded: [],
        }
        if (scope.facts.run) same.runs.push(scope.facts.run)
        findings.set(key, same)
      }
    }
  }
  return {
    findings: withoutSuperseded([...findings.values()]),
    checked: [...checked],
    unchecked: [...unchecked].map(([rule, reason]) => ({ rule, reason })),
  }
}

/** One fault is one finding however many ways it shows, so that one line ignores it. */
function withoutSuperseded(findings: RuleFinding[]): RuleFinding[] {
  const keysOf = (rule: string, { at, subject, relatedSubjects }: Finding, isLesser: boolean): string[] => {
    const subjects = isLesser ? (relatedSubjects ?? []) : [subject]
    const files = at && !(isLesser && relatedSubjects) ? [at.file] : []
    return [...files, ...subjects].map((name) => `${rule} ${name}`)
  }
  const byKey = groupBy(
    findings.flatMap((finding) => keysOf(finding.rule.id, finding, false).map((key) => ({ key, finding }))),
    ({ key }) => key,
  )
  // A finding that has lowered itself to a warning must not hide a failure in the same file.
  const betterThan = (lesser: RuleFinding): RuleFinding | undefined =>
    lesser.rule.supersededBy
      ?.flatMap((rule) => keysOf(rule, lesser, true).flatMap((key) => byKey.get(key) ?? []))
      .find(({ finding }) => finding.level !== 'warn' || (lesser.level ?? lesser.rule.level) === 'warn')
      ?.finding
  return findings.filter((finding) => {
    const chain = new Set([finding])
    for (const each of chain) chain.add(betterThan(each) ?? each)
    if (chain.size > 1) [...chain].at(-1)?.superseded.push(finding)
    return chain.size === 1
  })
}
