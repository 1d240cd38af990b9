// The only place that makes a verdict.
import { count } from '../base/phrases.js'
import type { StepFacts } from '../facts/facts.js'
import { scopesOf } from '../facts/scopes.js'
import { GATES, type Sight } from '../rules/gates.js'
import { RULES } from '../rules/list.js'
import { gateOf, LOAD_GATES, type Rule } from '../rules/rule.js'
import type { Run } from '../stream/run.js'
import { withoutConsequences } from './causes.js'
import { collect, type Collected, type RuleFinding } from './collect.js'
import { matcherFor, type Ignore } from './ignores.js'
import { levelOf, type JudgedFinding, type Terms } from './levels.js'
import { sightOf } from './sight.js'

export interface GateVerdict {
  id: string
  title: string
  status: 'pass' | 'warn' | 'fail' | 'skip'
  note: string
  findings: JudgedFinding[]
  unchecked: Collected['unchecked']
}

export interface Verdict {
  conclusion: 'success' | 'failure'
  gates: GateVerdict[]
  unusedIgnores: Ignore[]
}

export function judge(step: StepFacts, terms: Terms, rules: readonly Rule[] = RULES): Verdict {
  const scopes = scopesOf(step)
  const { findings: found, unchecked } = collect(scopes, rules)
  const ignores = terms.ignores.map((ignore) => ({ ignore, matches: matcherFor(ignore, terms.folders) }))
  const judged = found.map((finding): JudgedFinding => ({
    ...finding,
    level: levelOf(finding, terms),
    isIgnored: !finding.rule.isFinal && ignores.some(({ matches }) => matches(finding.rule.id, finding)),
  }))
  const shown = withoutConsequences(judged)

  const gates = GATES.map((gate): GateVerdict => {
    const isOwn = ({ rule }: RuleFinding): boolean => gateOf(rule.id) === gate.id
    const findings = shown.filter(isOwn)
    const worst = (['fail', 'warn'] as const).find((level) =>
      findings.some((finding) => finding.level === level && !finding.isIgnored),
    )
    const isExplained = findings.length === 0 && judged.some(isOwn)
    const standing = count(findings.filter(({ isIgnored }) => !isIgnored).length, 'finding')
    const sight = sightOf(gate, scopes, terms.isCheck)
    const { note, isSkipped } = isExplained && !sight.isSkipped ? FOLLOWS : sight
    return {
      id: gate.id,
      title: gate.title,
      status: worst ?? (isSkipped ? 'skip' : 'pass'),
      note:
        worst && isSkipped ? standing : worst && LOAD_GATES.includes(gate.id) ? `${standing}; ${note}` : note,
      findings,
      unchecked: unchecked.filter(({ rule }) => gateOf(rule) === gate.id),
    }
  })
  const unused = ignores.filter(({ matches }) => !found.some((finding) => matches(finding.rule.id, finding)))
  return {
    conclusion: gates.some(({ status }) => status === 'fail') ? 'failure' : 'success',
    gates,
    unusedIgnores: unused.map(({ ignore }) => ignore),
  }
}

const FOLLOWS: Sight = { note: 'cut short, for a cause that another gate gives', isSkipped: true }

export function failsFor({ findings }: GateVerdict, run?: Run): boolean {
  return findings.some(
    ({ level, isIgnored, runs }) => level === 'fail' && !isIgnored && (!run || runs.includes(run)),
  )
}
