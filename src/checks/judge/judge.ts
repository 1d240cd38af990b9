// The only place that makes a verdict.
import { count } from '../../primitives/phrases.js'
import type { Run } from '../../transcript/stream/run.js'
import type { StepFacts } from '../facts/facts.js'
import { scopesOf } from '../facts/scopes.js'
import { GATES, type GateNote } from '../rules/gates.js'
import { RULES } from '../rules/list.js'
import { gateOf, LOAD_GATES, type Rule } from '../rules/rule.js'
import { withoutConsequences } from './causes.js'
import { collect, type Collected, type RuleFinding } from './collect.js'
import { noteOfGate } from './gate-note.js'
import { matcherFor, type Ignore } from './ignores.js'
import { counts, levelOf, type JudgedFinding, type VerdictOptions } from './levels.js'
import { markOldFindings, type Base } from './old-findings.js'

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
  own: VerdictOptions,
  { rules = RULES, base }: { rules?: readonly Rule[]; base?: Base } = {},
): Verdict {
  const verdictOptions = withStrictChange(
    own,
    step.approval ? ['change'] : (base?.verdictOptions.strict ?? []),
  )
  const scopes = scopesOf(step)
  const { findings: found, checked, unchecked } = collect(scopes, rules)
  const ignores = verdictOptions.ignores.map((ignore) => ({
    ignore,
    matches: matcherFor(ignore, verdictOptions.folders),
  }))
  const levelled = found
    .map((finding): JudgedFinding => ({
      ...finding,
      level: levelOf(finding, verdictOptions),
      isIgnored: !finding.rule.isFinal && ignores.some(({ matches }) => matches(finding.rule.id, finding)),
    }))
    .filter(({ rule, level }) => level === 'fail' || !rule.needsStrict)
  const judged = base
    ? markOldFindings(levelled, findingsOf(base, rules), base, verdictOptions, step)
    : levelled
  const shown = withoutConsequences(judged)

  const gates = GATES.map((gate): GateVerdict => {
    const isOwn = ({ rule }: RuleFinding): boolean => gateOf(rule.id) === gate.id
    const findings = shown.filter(isOwn)
    const worst = (['fail', 'warn'] as const).find((level) =>
      findings.some((finding) => finding.level === level && counts(finding)),
    )
    const isExplained = findings.length === 0 && judged.some(isOwn)
    const standing = count(findings.filter(counts).length, 'finding')
    const gateNote = noteOfGate(gate, scopes, verdictOptions.isCheck)
    const { note, isSkipped } = isExplained && !gateNote.isSkipped ? FOLLOWS : gateNote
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
    onlyNew: verdictOptions.onlyNew,
    checked,
    unusedIgnores: unused.map(({ ignore }) => ignore),
  }
}

/** All that is wrong with the base, also what another finding stands for there. */
function findingsOf({ facts, verdictOptions }: Base, rules: readonly Rule[]): JudgedFinding[] {
  return collect(scopesOf(facts), rules)
    .findings.flatMap((finding) => [finding, ...finding.superseded])
    .map((finding) => ({ ...finding, level: levelOf(finding, verdictOptions), isIgnored: false }))
}

/** `approvers` makes the gate strict. So does the base's policy file, or a pull request could delete that line and pass. */
function withStrictChange(verdictOptions: VerdictOptions, strict: string[]): VerdictOptions {
  return {
    ...verdictOptions,
    strict: [...verdictOptions.strict, ...strict.filter((id) => gateOf(id) === 'change')],
  }
}

const FOLLOWS: GateNote = { note: 'not finished, because another gate failed', isSkipped: true }

export function failsFor({ findings }: GateVerdict, run?: Run): boolean {
  return findings.some(
    (finding) => finding.level === 'fail' && counts(finding) && (!run || finding.runs.includes(run)),
  )
}
