// Tells the findings that a change brought from those that its base has too.
import { identityOf, type Finding } from '../../primitives/finding.js'
import { groupBy } from '../../primitives/groups.js'
import type { StepFacts } from '../facts/facts.js'
import { gateOf } from '../rules/rule.js'
import type { RuleFinding } from './collect.js'
import type { JudgedFinding, VerdictOptions } from './levels.js'

export interface Base {
  facts: StepFacts
  verdictOptions: VerdictOptions
  /** Rewrites the paths in a text to those that they have in the checkout. */
  toCheckout(text: string): string
  /** From a file's old path to its new one. */
  renames: Map<string, string>
}

/** What does not come up, or what the step asks for by name, is needed now, whoever broke it. */
// prettier-ignore
export const NEVER_EXCUSED = [
  'setup', 'completion', 'change',
  'mcp/server-down', 'mcp/server-absent', 'mcp/server-pending', 'mcp/shipped-server-down', 'mcp/optional-server-down',
  'hooks/start-failed', 'hooks/shipped-start-failed',
  'plugins/required', 'mcp/required-server', 'mcp/required-tool', 'context/too-large',
  'permissions/not-denied', 'permissions/not-allowed', 'permissions/no-decision', 'permissions/not-provable', 'permissions/not-rehearsed',
]

export function markOldFindings(
  findings: JudgedFinding[],
  earlier: JudgedFinding[],
  base: Base,
  { onlyNew }: VerdictOptions,
): JudgedFinding[] {
  const candidates = earlier.map((finding) => inCheckout(finding, base))
  const old = new Set<JudgedFinding>()
  // Each finding of the base accounts for one. Of several with one identity, those that read the same go first.
  for (const keyOf of [wordsOf, keyOfIdentity, keyOfRenamed(base)]) {
    const waiting = groupBy(
      candidates.filter(({ isUsed }) => !isUsed),
      ({ finding }) => keyOf(finding),
    )
    for (const finding of findings) {
      const key = keyOf(finding)
      const match = key === undefined || old.has(finding) ? undefined : waiting.get(key)?.shift()
      if (!match || isWorse(finding, match.finding)) continue
      match.isUsed = true
      old.add(finding)
    }
  }
  return findings.map((finding) => {
    const isNew = !old.has(finding)
    return {
      ...finding,
      isNew,
      isExcused: onlyNew && !isNew && [finding, ...finding.superseded].every(mayBeExcused),
    }
  })
}

function isWorse({ level, mistakes = [] }: JudgedFinding, was: JudgedFinding): boolean {
  const known = groupBy(was.mistakes ?? [], (mistake) => mistake)
  return (
    (was.level === 'warn' && level === 'fail') ||
    mistakes.some((mistake) => known.get(mistake)?.pop() === undefined)
  )
}

function mayBeExcused({ rule: { id } }: RuleFinding): boolean {
  return !NEVER_EXCUSED.includes(id) && !NEVER_EXCUSED.includes(gateOf(id))
}

function inCheckout(
  finding: JudgedFinding,
  { toCheckout, renames }: Base,
): { finding: JudgedFinding; isUsed?: true } {
  const { at, subject = '', title, cause = '' } = finding
  const file = toCheckout(at?.file ?? '')
  const words = { subject: toCheckout(subject), title: toCheckout(title), cause: toCheckout(cause) }
  return { finding: { ...finding, ...words, at: at && { file: renames.get(file) ?? file } } }
}

function keyOfIdentity({ rule, at, subject, detail }: JudgedFinding): string {
  return identityOf({ rule: rule.id, file: at?.file, subject, detail })
}

function wordsOf(finding: JudgedFinding): string {
  return JSON.stringify([keyOfIdentity(finding), finding.level, finding.title, finding.cause ?? ''])
}

/** A skill or a plugin goes by its path, so renaming its file changes the subject too. */
function keyOfRenamed({ renames }: Base): (finding: JudgedFinding) => string | undefined {
  const origins = new Map([...renames].map(([from, to]) => [to, from]))
  const isNamedByPath = ({ subject = '', at }: Finding): boolean =>
    [at?.file, origins.get(at?.file ?? '')].some((file) =>
      subject.split(/[:/]/).every((part) => file?.includes(part)),
    )
  return (finding) =>
    origins.has(finding.at?.file ?? '') && isNamedByPath(finding)
      ? keyOfIdentity({ ...finding, subject: undefined })
      : undefined
}
