// The report of `mode: spend`, and how much of each cap is used. Markdown and the terminal show the same figures.
import type { CapReport, Share, SpendReport } from '../../checks/report/spend-schema.js'
import { logLine } from '../../primitives/log-text.js'
import { atLeast, clip, code, count, dollars, lastDays } from '../../primitives/phrases.js'
import { bar } from './charts.js'
import { codeBlock, literal, paragraphs, table } from './markdown-text.js'
import {
  COMPARISON_COLUMNS,
  comparisonCells,
  comparisonRemarks,
  comparisonTitle,
} from './spend-comparison.js'

const BAR_WIDTH = 32
const MOST_ROWS = 20
const NAME_CHARACTERS = 100
const NO_RECEIPTS =
  'No receipts in this period. A `run` or `replay` step leaves one if it has `record_spend: true`.'
const ONLY_RECEIPTS =
  'This counts only steps that left a receipt: those with `record_spend: true`, and `run` steps with a cap.'
const GAPS: Record<string, string> = {
  'unknown-cost': 'a step ended before all of its cost was known',
  'erased-attempt': 'a re-run may have erased an earlier attempt’s receipts',
  expired: 'the repository keeps artifacts for less than this period',
}

interface Row extends Share {
  /** Untrusted, unless the row has a `url`. */
  name: string
  url?: string
  /** Untrusted. */
  detail?: string
}

interface Section {
  title: string
  column: string
  rows: Row[]
}

const named = (text: string): string => clip(text.trim() || '(none)', NAME_CHARACTERS)
const percent = (part: number, whole: number): string =>
  `${whole > 0 ? Math.round((part / whole) * 100) : 0}%`
const figures = (share: Share): string[] => [
  atLeast(share.cost_usd, share.is_partial),
  String(share.steps),
  percent(share.failed_cost_usd, share.cost_usd),
]

/** Such as "in the last 7 days · 31 steps", to follow the total. */
export function periodText({ days, total }: SpendReport): string {
  return `in the ${lastDays(days)} · ${count(total.steps, 'step')}`
}

export function capBars(caps: CapReport[] = []): string {
  const line = ({ input, limit_usd: limit, used_usd: used, is_partial: isPartial }: CapReport): string =>
    used === null
      ? `ℹ️ ${code(input)} does not apply: this event names no pull request.`
      : `\`${bar(used / limit, 10)}\` ${literal(`${atLeast(used, isPartial)} of ${dollars(limit)}`)} used · ${code(input)} at ${percent(used, limit)}`
  return caps.map(line).join('  \n')
}

export function spendMarkdown(spend: SpendReport): string {
  if (spend.total.steps === 0)
    return paragraphs(NO_RECEIPTS, ...remarks(spend).map(literal), comparisonMarkdown(spend))
  const cells = ({ name, url, detail, ...share }: Row): string[] => [
    (url ? `[${name}](${url})` : literal(name)) + (detail ? ` ${literal(detail)}` : ''),
    ...figures(share).map(literal),
  ]
  return paragraphs(
    ...remarks(spend).map(literal),
    ONLY_RECEIPTS,
    comparisonMarkdown(spend),
    `**By day (UTC)**\n${codeBlock(dayBars(spend).join('\n'))}`,
    ...sections(spend).flatMap(({ title, column, rows }) => [
      `**${title}**`,
      table([column, 'Cost:', 'Steps:', 'Failed share:'], rows.map(cells), MOST_ROWS),
    ]),
  )
}

export function spendLines(spend: SpendReport): string[] {
  if (spend.total.steps === 0) return [...comparisonLines(spend), NO_RECEIPTS, ...remarks(spend), '']
  const tables = sections(spend).flatMap(({ title, rows }) => {
    const line = ([cost = '', steps = '', failed = '']: string[], name: string): string =>
      `${cost.padStart(17)}  ${steps.padStart(5)}  ${failed.padStart(12)}  ${logLine(name)}`
    return [
      line(['Cost', 'Steps', 'Failed share'], title),
      ...rows
        .slice(0, MOST_ROWS)
        .map((row) => line(figures(row), row.detail === undefined ? row.name : `${row.url} ${row.detail}`)),
      ...(rows.length > MOST_ROWS
        ? [line([], `${rows.length - MOST_ROWS} more are in the report (--json).`)]
        : []),
      '',
    ]
  })
  return [
    ...comparisonLines(spend),
    'By day (UTC)',
    ...dayBars(spend),
    '',
    ...tables,
    ...remarks(spend),
    ONLY_RECEIPTS,
    '',
  ]
}

function comparisonMarkdown(spend: SpendReport): string | undefined {
  const rows = spend.workflow_changes?.map((row) =>
    [named(row.workflow), ...comparisonCells(row)].map(literal),
  )
  const headings = ['Workflow', ...COMPARISON_COLUMNS.map((column) => `${column}:`)]
  return rows && paragraphs(`**${comparisonTitle(spend)}**`, table(headings, rows, MOST_ROWS))
}

function comparisonLines(spend: SpendReport): string[] {
  const { workflow_changes: changes } = spend
  if (!changes) return []
  const rows = [
    { cells: COMPARISON_COLUMNS, name: comparisonTitle(spend) },
    ...changes.slice(0, MOST_ROWS).map((row) => ({ cells: comparisonCells(row), name: named(row.workflow) })),
  ]
  const widthOf = (column: number): number => Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0))
  return [
    ...rows.map(({ cells, name }) =>
      [...cells.map((cell, column) => cell.padStart(widthOf(column))), logLine(name)].join('  '),
    ),
    ...(changes.length > MOST_ROWS ? [`${changes.length - MOST_ROWS} more are in the report (--json).`] : []),
    '',
  ]
}

function remarks(spend: SpendReport): string[] {
  const { total, gaps, estimated_steps: estimated } = spend
  const { cost_usd: cost, failed_cost_usd: failed } = total
  const reasons = gaps.map((gap) => GAPS[gap] ?? gap).join('; ')
  return [
    ...(cost > 0
      ? [`${dollars(failed)} of ${dollars(cost)} (${percent(failed, cost)}) went to failed runs.`]
      : []),
    ...(reasons ? [`The true total may be higher: ${reasons}.`] : []),
    ...(estimated
      ? [`The cost of ${count(estimated, 'step')} includes an estimate for API responses that broke off.`]
      : []),
    ...(total.steps > 0 ? comparisonRemarks(spend) : []),
  ]
}

/** The period is counted back from now, so it starts in the middle of its first day. */
function dayBars({ by_day: days, since }: SpendReport): string[] {
  const most = Math.max(...days.map(({ cost_usd: cost }) => cost))
  return days.map(
    ({ date, cost_usd: cost, is_partial: isPartial }, index) =>
      `${date}  ${bar(cost / most, BAR_WIDTH)}  ${atLeast(cost, isPartial)}${index === 0 ? ` (from ${since.slice(11, 16)})` : ''}`,
  )
}

function sections(spend: SpendReport): Section[] {
  const all: Section[] = [
    {
      title: 'By workflow',
      column: 'Workflow',
      rows: spend.by_workflow.map((row) => ({ ...row, name: named(row.workflow) })),
    },
    {
      title: 'By label',
      column: 'Label',
      rows: spend.by_label.map((row) => ({ ...row, name: named(row.label) })),
    },
    {
      title: 'By pull request',
      column: 'Pull request',
      rows: spend.by_pull_request.map((row) => ({
        ...row,
        name: `#${row.pull_request}`,
        url: `${spend.repository_url}/pull/${row.pull_request}`,
      })),
    },
    {
      title: 'Most expensive runs',
      column: 'Run',
      rows: spend.dearest_runs.map((row) => ({
        ...row,
        name: String(row.run_id),
        detail: named(row.workflow),
      })),
    },
  ]
  return all.filter(({ rows }) => rows.length > 0)
}
