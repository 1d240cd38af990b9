// Tells the findings that a change brought from those that its base has too.
import { identityOf, type Finding, type Place } from '../../primitives/finding.js'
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
  /** False where the base has the finding too, and that proves nothing: the change touched it, or the base lacks a build. */
  isUntouched(finding: RuleFinding): boolean
}

/** A server or a start hook did not come up. That is old only if it fails in the same way in the base. */
// prettier-ignore
export const START_FAILURES = [
  'mcp/server-down', 'mcp/server-absent', 'mcp/shipped-server-down', 'mcp/optional-server-down', 'hooks/start-failed', 'hooks/shipped-start-failed',
]

/** What the step asks for by name is needed now, whoever broke it. */
// prettier-ignore
export const NEVER_EXCUSED = [
  'setup', 'completion', 'change',
  'plugins/required', 'mcp/required-server', 'mcp/required-tool', 'context/too-large',
  'permissions/not-denied', 'permissions/not-allowed', 'permissions/no-decision', 'permissions/not-provable', 'permissions/not-rehearsed',
]

export function markOldFindings(
  findings: JudgedFinding[],
  earlier: JudgedFinding[],
  base: Base,
  { onlyNew }: VerdictOptions,
  facts: StepFacts,
): JudgedFinding[] {
  const [hooksAt, hooksOfBaseAt] = [hookFinder(facts), hookFinder(base.facts)]
  const candidates = earlier.map((finding) => inCheckout(withHooks(finding, hooksOfBaseAt), base))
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
      if (!match || isWorse(withHooks(finding, hooksAt), match.finding) || !base.isUntouched(finding))
        continue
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

/** The hooks that stand at a place, so that a mistake which moves from a logger to a guard is not taken for the old one. */
function hookFinder({ repo }: StepFacts): (at: Place | undefined) => string[] {
  const hooks = (repo?.componentSets ?? []).flatMap((components) => components.hooks)
  const keyOf = (at: Place | undefined): string => [at?.file, at?.line, at?.column].join()
  const byPlace = groupBy(
    hooks.flatMap((hook) =>
      ['matcher', 'command', 'if'].map((field) => ({ hook, key: keyOf(hook.placeOf(field)) })),
    ),
    ({ key }) => key,
  )
  return (at) =>
    (at ? (byPlace.get(keyOf(at)) ?? []) : []).map(({ hook: { event, entry, args } }) =>
      JSON.stringify([event, entry.command ?? entry.url ?? entry.prompt, args]),
    )
}

function withHooks(finding: JudgedFinding, hooksAt: ReturnType<typeof hookFinder>): JudgedFinding {
  return { ...finding, mistakes: [...(finding.mistakes ?? []), ...hooksAt(finding.at)] }
}

function isWorse({ rule, level, title, cause, mistakes = [] }: JudgedFinding, was: JudgedFinding): boolean {
  // Times, ports and process ids differ from one start to the next.
  const wayOf = (...words: (string | undefined)[]): string =>
    words.join().replace(/[\da-f-]{8,}|\d{2,}|(?<=[:.])\d/gi, '')
  if (START_FAILURES.includes(rule.id) && wayOf(title, cause) !== wayOf(was.title, was.cause)) return true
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
