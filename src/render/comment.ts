import { count, dollars } from '../base/phrases.js'
import type { History } from '../report/history.js'
import type { Report } from '../report/report.js'
import type { Comparison } from './comparison.js'
import { lead } from './lead.js'
import { codeSpan, literal, paragraphs, table } from './markdown-text.js'
import { ICONS } from './verdict.js'

/** A comment holds 65,536 characters. */
const FINDINGS_BYTES = 12_000

export interface CommentParts {
  history: History
  comparison?: Comparison
  /** Says which step and matrix leg this is. */
  label: string
  /** Such as `https://github.com/acme/app/actions/runs`. */
  runsUrl: string
}

export function renderComment(report: Report, { history, comparison, label, runsUrl }: CommentParts): string {
  const total = `${history.is_partial ? 'at least ' : ''}${dollars(history.total_cost_usd)}`
  const rows = history.rows.map(({ run, attempt, commit, conclusion, cost_usd: cost }) => [
    codeSpan(commit.slice(0, 7) || 'unknown'),
    conclusion === 'success' ? `${ICONS.pass} passed` : `${ICONS.fail} failed`,
    cost === null ? 'unknown' : literal(dollars(cost)),
    `[${attempt > 1 ? `attempt ${attempt}` : 'summary'}](${runsUrl}/${run}/attempts/${attempt})`,
  ])
  const older = history.runs > rows.length ? `; the last ${rows.length} are below` : ''
  return paragraphs(
    lead(report, comparison, FINDINGS_BYTES),
    `**This pull request so far: ${literal(total)}** in ${count(history.runs, 'recorded run')}${older}`,
    table(['Commit', 'Verdict', 'Cost:', 'Run'], rows),
    `<sub>headless-gate · ${codeSpan(label)}</sub>`,
  )
}
