// The words that the summary, the comment, the annotations and the terminal share.
import type { FindingReport, GateReport, Report } from '../../checks/report/report.js'
import { WHOLE_STEP } from '../../primitives/finding.js'
import { groupBy } from '../../primitives/groups.js'
import { atLeast, code, count, dollars, duration, someOf } from '../../primitives/phrases.js'
import { RULES_PAGE } from '../../primitives/product.js'
import { changeHeadline } from './changes.js'
import { periodText } from './spend.js'

export const ICONS: Record<GateReport['status'], string> = { pass: '✅', warn: '⚠️', fail: '❌', skip: '➖' }

export const MANY = 4

export interface Entry extends FindingReport {
  gate: string
}

/** Each gate's first finding comes before any gate's second, so that a limit hides no gate. */
export function findingsAt(report: Report, level: 'fail' | 'warn', { areExcused = false } = {}): Entry[] {
  return report.gates
    .flatMap(({ id, status, findings }) =>
      findings
        .filter(
          (finding) =>
            (finding.level ?? status) === level &&
            !finding.ignored &&
            Boolean(finding.excused) === areExcused,
        )
        .map((finding, rank) => ({ entry: { ...finding, gate: id }, rank })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry)
}

/** The findings that `only_new` lets pass. */
export function oldFindings(report: Report): Entry[] {
  return (['fail', 'warn'] as const).flatMap((level) => findingsAt(report, level, { areExcused: true }))
}

/** Such a finding is shown as a row of the table of changes, and not among the others. */
export function isChange({ gate, rule }: Entry): boolean {
  return gate === 'change' && rule !== 'change/not-compared'
}

export function titleOf(finding: FindingReport): string {
  return finding.title ?? finding.message
}

export function causeOf(finding: FindingReport): string {
  return finding.message.slice(titleOf(finding).length + ': '.length)
}

/** The subject is what an ignore entry matches, so it is shown where the message does not name it. */
export function unsaidSubject({ subject, message }: FindingReport): string | undefined {
  return subject && subject !== WHOLE_STEP && !message.includes(subject) ? code(subject) : undefined
}

export function placeOf({ file, line, streams }: FindingReport): string | undefined {
  if (file) return code(line ? `${file}:${line}` : file)
  return streams && someOf(streams.map(code), 3)
}

/** A stored report of an early release has no rule ids. */
export function idOf({ rule, gate }: Entry): string {
  return rule ?? gate
}

export function ruleLink(id: string): string {
  return `${RULES_PAGE}#${id.replace('/', '')}`
}

/** Puts findings with the same fix next to each other, and keeps the fix only on the last of them. */
export function withAdviceOnce(entries: Entry[]): Entry[] {
  return [...groupBy(entries, (entry) => `${idOf(entry)} ${entry.fix}`).values()].flatMap((same) =>
    same.map((entry, index) => (index < same.length - 1 ? { ...entry, fix: undefined } : entry)),
  )
}

/** `MANY` or more findings of one rule become one group. Fewer are grouped only if they have the same fix. */
export function groupsOf(entries: Entry[]): [Entry, ...Entry[]][] {
  const byRule = groupBy(entries, idOf)
  const groups = groupBy(entries, (entry) =>
    (byRule.get(idOf(entry))?.length ?? 0) >= MANY ? idOf(entry) : `${idOf(entry)} ${entry.fix}`,
  )
  return [...groups.values()] as [Entry, ...Entry[]][]
}

/** Lines about ignored findings, ignore entries that matched nothing, and plugins that were not checked. */
export function caveats({ gates, unused_ignores: unused = [], loaded }: Report): string[] {
  const ignored = gates.flatMap(({ findings }) => findings.filter((finding) => finding.ignored))
  const rules = [...groupBy(ignored, ({ rule = '' }) => rule)].map(
    ([rule, { length }]) => `${code(rule)} (${length})`,
  )
  const remote = loaded?.remote_plugins ?? []
  const untrusted = loaded?.unchecked_plugins ?? []
  return [
    ignored.length > 0 && `${count(ignored.length, 'finding')} ignored: ${someOf(rules, 10)}.`,
    unused.length > 0 && `Ignore entries that matched nothing: ${someOf(unused.map(code), 20)}.`,
    untrusted.length > 0 &&
      `Not checked, since only \`trust_workspace\` loads them: ${someOf(untrusted.map(code), 20)}.`,
    remote.length > 0 && `Not checked, since their source is remote: ${someOf(remote.map(code), 20)}.`,
  ].filter((line) => line !== false)
}

export function costText({
  total_cost_usd: cost,
  cost_is_partial: isPartial,
  estimated_cost_usd: estimated,
}: Pick<Report, 'total_cost_usd' | 'cost_is_partial' | 'estimated_cost_usd'>): string {
  if (cost === null) return 'cost unknown'
  return estimated && !isPartial ? `about ${dollars(cost)}` : atLeast(cost, isPartial)
}

/** Such as "$0.42 of $2.00 · 14 turns · 1m 52s". */
export function figures(report: Report): string {
  const { max_cost_usd: budget, duration_ms: time, streams } = report
  const turns = report.turns_taken ?? report.num_turns
  if (report.mode === 'spend')
    return [costText(report), report.spend && periodText(report.spend)].join(' ').trim()
  if (!report.prompt_sent)
    return `${report.mode === 'check' ? 'No model call' : 'Stopped before any model call'} · ${costText(report)}`
  return [
    costText(report) + (budget !== null && report.total_cost_usd !== null ? ` of ${dollars(budget)}` : ''),
    streams.length > 1 && count(streams.length, 'stream'),
    turns !== null && count(turns, 'turn'),
    time !== null && duration(time),
  ]
    .filter(Boolean)
    .join(' · ')
}

export function headline(report: Report): string {
  const [first, ...others] = findingsAt(report, 'fail').filter((entry) => !isChange(entry))
  if (first) return titleOf(first) + (others.length > 0 ? ` (and ${others.length} more)` : '')
  const warnings = findingsAt(report, 'warn').length
  const passed = report.mode === 'check' ? 'The set-up passed' : 'Passed'
  return (
    changeHeadline(report) ??
    `${passed}${warnings > 0 ? ` with ${count(warnings, 'warning')}` : ''} · ${figures(report)}`
  )
}
