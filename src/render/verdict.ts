// The words that the summary, the comment, the annotations and the terminal share.
import { code, count, dollars, duration, someOf } from '../base/phrases.js'
import { GATES_PAGE } from '../base/product.js'
import type { FindingReport, GateReport, Report } from '../report/report.js'

export const ICONS: Record<GateReport['status'], string> = { pass: '✅', warn: '⚠️', fail: '❌', skip: '➖' }

export interface Entry extends FindingReport {
  gate: string
}

/** Each gate's first finding comes before any gate's second, so that a limit hides no gate. */
export function findingsAt(report: Report, level: 'fail' | 'warn'): Entry[] {
  return report.gates
    .flatMap(({ id, status, findings }) =>
      findings
        .filter((finding) => (finding.level ?? status) === level)
        .map((finding, rank) => ({ entry: { ...finding, gate: id }, rank })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry)
}

export function titleOf(finding: FindingReport): string {
  return finding.title ?? finding.message
}

export function causeOf(finding: FindingReport): string {
  return finding.message.slice(titleOf(finding).length + ': '.length)
}

export function placeOf({ file, line, streams }: FindingReport): string | undefined {
  if (file) return code(line ? `${file}:${line}` : file)
  return streams && someOf(streams.map(code), 3)
}

export function helpLink(gate: string): string {
  return `${GATES_PAGE}#${gate}`
}

export function costText({
  total_cost_usd: cost,
  cost_is_partial: isPartial,
}: Pick<Report, 'total_cost_usd' | 'cost_is_partial'>): string {
  return cost === null ? 'cost unknown' : `${isPartial ? 'at least ' : ''}${dollars(cost)}`
}

/** Such as "$0.42 of $2.00 · 14 turns · 1m 52s". */
export function figures(report: Report): string {
  const { max_cost_usd: budget, num_turns: turns, duration_ms: time, streams } = report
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
  const [first, ...others] = findingsAt(report, 'fail')
  if (first) return titleOf(first) + (others.length > 0 ? ` (and ${others.length} more)` : '')
  const warnings = findingsAt(report, 'warn').length
  const passed = report.mode === 'check' ? 'Load health passed' : 'Passed'
  return `${passed}${warnings > 0 ? ` with ${count(warnings, 'warning')}` : ''} · ${figures(report)}`
}
