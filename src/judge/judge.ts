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
import { counts, levelOf, type JudgedFinding, type Terms } from './levels.js'
import { withAges, type Base } from './old-findings.js'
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
  onlyNew: boolean
  checked: Collected['checked']
}

export function judge(
  step: StepFacts,
  own: Terms,
  { rules = RULES, base }: { rules?: readonly Rule[]; base?: Base } = {},
): Verdict {
  const terms = base ? withStrictChange(own, base.terms) : own
  const scopes = scopesOf(step)
  const { findings: found, checked, unchecked } = collect(scopes, rules)
  const ignores = terms.ignores.map((ignore) => ({ ignore, matches: matcherFor(ignore, terms.folders) }))
  const levelled = found
    .map((finding): JudgedFinding => ({
      ...finding,
      level: levelOf(finding, terms),
      isIgnored: !finding.rule.isFinal && ignores.some(({ matches }) => matches(finding.rule.id, finding)),
    }))
    .filter(({ rule, level }) => level === 'fail' || !rule.needsStrict)
  const judged = base ? withAges(levelled, findingsOf(base, rules), base, terms) : levelled
  const shown = withoutConsequences(judged)

  const gates = GATES.map((gate): GateVerdict => {
    const isOwn = ({ rule }: RuleFinding): boolean => gateOf(rule.id) === gate.id
    const findings = shown.filter(isOwn)
    const worst = (['fail', 'warn'] as const).find((level) =>
      findings.some((finding) => finding.level === level && counts(finding)),
    )
    const isExplained = findings.length === 0 && judged.some(isOwn)
    const standing = count(findings.filter(counts).length, 'finding')
    const sight = sightOf(gate, scopes, terms.isCheck)
    const { note, isSkipped } = isExplained && !sight.isSkipped ? FOLLOWS : sight
    const excused = findings.filter(({ isExcused, isIgnored }) => isExcused && !isIgnored).length
    const seen =
      worst && isSkipped ? standing : worst && LOAD_GATES.includes(gate.id) ? `${standing}; ${note}` : note
    return {
      id: gate.id,
      title: gate.title,
      status: worst ?? (isSkipped ? 'skip' : 'pass'),
      note: excused > 0 ? `${seen}; ${count(excused, 'old finding')}` : seen,
      findings,
      unchecked: unchecked.filter(({ rule }) => gateOf(rule) === gate.id),
    }
  })
  const unused = ignores.filter(({ matches }) => !found.some((finding) => matches(finding.rule.id, finding)))
  return {
    conclusion: gates.some(({ status }) => status === 'fail') ? 'failure' : 'success',
    gates,
    onlyNew: terms.onlyNew,
    checked,
    unusedIgnores: unused.map(({ ignore }) => ignore),
  }
}

/** All that is wrong with the base, also what another finding stands for there. */
function findingsOf({ facts, terms }: Base, rules: readonly Rule[]): JudgedFinding[] {
  return collect(scopesOf(facts), rules)
    .findings.flatMap((finding) => [finding, ...finding.superseded])
    .map((finding) => ({ ...finding, level: levelOf(finding, terms), isIgnored: false }))
}

/** Otherwise a pull request could delete `strict: change` from the policy file, and pass for that very reason. */
function withStrictChange(terms: Terms, base: Terms): Terms {
  return { ...terms, strict: [...terms.strict, ...base.strict.filter((id) => gateOf(id) === 'change')] }
}

const FOLLOWS: Sight = { note: 'cut short, for a cause that another gate gives', isSkipped: true }

export function failsFor({ findings }: GateVerdict, run?: Run): boolean {
  return findings.some(
    (finding) => finding.level === 'fail' && counts(finding) && (!run || finding.runs.includes(run)),
  )
}
