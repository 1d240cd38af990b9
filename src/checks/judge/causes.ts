// One cause is shown once: a finding that follows from another is left out.
import { groupBy } from '../../primitives/groups.js'
import { gateOf } from '../rules/rule.js'
import type { JudgedFinding } from './levels.js'

/** An ignored, softened or excused finding explains no failure, so the consequence then stands on its own. */
export function withoutConsequences(findings: JudgedFinding[]): JudgedFinding[] {
  const standing = findings.filter(({ isIgnored }) => !isIgnored)
  const byRule = groupBy(standing, ({ rule }): string => rule.id)
  // A rule that only warns by nature explains nothing for its gate, even under `strict`.
  const byGate = groupBy(
    standing.filter(({ rule }) => rule.level !== 'warn'),
    ({ rule }): string => gateOf(rule.id),
  )
  return findings.flatMap((finding) => {
    const causes = (finding.rule.explainedBy ?? [])
      .flatMap((id) => byRule.get(id) ?? byGate.get(id) ?? [])
      .filter((cause) => mayExplain(cause, finding))
    if (causes.length === 0) return finding
    if (finding.runs.length === 0 || causes.some(({ runs }) => runs.length === 0)) return []
    const explained = new Set(causes.flatMap(({ runs }) => runs))
    const runs = finding.runs.filter((run) => !explained.has(run))
    return runs.length > 0 ? { ...finding, runs } : []
  })
}

function mayExplain(
  cause: JudgedFinding,
  { rule, level, isExcused, relatedSubjects }: JudgedFinding,
): boolean {
  return (
    cause.rule !== rule &&
    (!cause.isExcused || isExcused === true) &&
    (cause.level === 'fail' || level === 'warn') &&
    (!relatedSubjects || relatedSubjects.includes(cause.subject ?? ''))
  )
}
