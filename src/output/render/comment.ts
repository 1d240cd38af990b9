import type { Failure, History } from '../../checks/report/history.js'
import type { Report } from '../../checks/report/report.js'
import { atLeast, count, dollars } from '../../primitives/phrases.js'
import { answerMarkdown } from './answer.js'
import type { Baseline } from './baseline.js'
import { lead } from './lead.js'
import { codeSpan, folded, literal, paragraphs, table } from './markdown-text.js'
import { ICONS } from './verdict.js'

/** A comment holds 65,536 characters. */
const FINDINGS_BYTES = 12_000
const ANSWER_CHARACTERS = 10_000
const OTHER_STEP_FINDINGS_BYTES = 3000
/** `resultsIn` looks for this text, also in comments that earlier releases wrote. */
const TOTAL = '**This pull request so far:'
/** Marks the same place in the comment of a check, which has no total. */
const CHECKS = '<!-- checks -->'

export interface CommentParts {
  history: History
  /** The red results of other steps that share this comment. */
  otherFailures?: Failure[]
  /** What the comment says of a later run. It stays, and this run adds only its row. */
  laterResults?: string
  baseline?: Baseline
  /** Says which step and matrix leg this is. */
  label: string
  /** Such as `https://github.com/acme/app/actions/runs`. */
  runsUrl: string
}

/** What the comment keeps of a red result, to show it again when another step that shares the comment edits it. */
export function leadToKeep(report: Report): string {
  return lead(report, undefined, OTHER_STEP_FINDINGS_BYTES)
}

/** The part of a comment above its table of runs. */
export function resultsIn(comment: string): string | undefined {
  const end = Math.max(...[TOTAL, CHECKS].map((start) => comment.lastIndexOf(`\n${start}`)))
  return end > 0 ? comment.slice(0, end).trimEnd() : undefined
}

export function renderComment(report: Report, parts: CommentParts): string {
  const { history, otherFailures = [], baseline, label, runsUrl } = parts
  const total = atLeast(history.total_cost_usd, history.is_partial)
  const rows = history.rows.map(({ run, attempt, commit, conclusion, cost_usd: cost }) => [
    codeSpan(commit.slice(0, 7) || 'unknown'),
    conclusion === 'success' ? `${ICONS.pass} passed` : `${ICONS.fail} failed`,
    cost === null ? 'unknown' : literal(dollars(cost)),
    `[${attempt > 1 ? `attempt ${attempt}` : 'summary'}](${runsUrl}/${run}/attempts/${attempt})`,
  ])
  const older = history.runs > rows.length ? `; the last ${rows.length} are below` : ''
  const runs = count(history.runs, 'recorded run') + older
  const runTable = table(['Commit', 'Verdict', 'Cost:', 'Run'], rows)
  const isFree = report.mode === 'check' && history.total_cost_usd === 0 && !history.is_partial
  return paragraphs(
    parts.laterResults ??
      paragraphs(
        ...otherResults(otherFailures),
        lead(report, baseline, FINDINGS_BYTES),
        answerMarkdown(report, ANSWER_CHARACTERS),
      ),
    ...(isFree ? [CHECKS, folded(runs, runTable)] : [`${TOTAL} ${literal(total)}** in ${runs}`, runTable]),
    `<sub>headless-gate · ${codeSpan(label)}</sub>`,
  )
}

/** They come first, so that the comment's heading is red for as long as any of them is. */
function otherResults(failures: Failure[]): string[] {
  if (failures.length === 0) return []
  const leads = failures.flatMap((each) => each.lead ?? [])
  const untold = failures.length - leads.length
  return [
    ...leads,
    ...(untold > 0 ? [`### ${ICONS.fail} ${count(untold, 'other step')} failed; see the run’s summary`] : []),
    '---',
    'The above comes from another step that shares this comment. A `label` keeps steps apart. The step that finished last:',
  ]
}
