// Text bars: GitHub draws them with no hosted image, and they read the same in an email.
import type { Report } from '../../checks/report/report.js'
import { logLine } from '../../primitives/log-text.js'
import { clip, dollars, duration } from '../../primitives/phrases.js'
import { codeBlock } from './markdown-text.js'

const WIDTH = 32
const LABEL_CHARACTERS = 32
const MOST_TASKS = 20

export interface CostPoint {
  label: string
  costUsd: number
}

export function bar(share: number, width: number): string {
  const filled = share > 0 ? Math.min(width, Math.max(1, Math.round(share * width))) : 0
  return '█'.repeat(filled).padEnd(width, '░')
}

/** Nothing for a single run or for equal costs, where bars would say nothing. */
export function costChart(points: CostPoint[]): string | undefined {
  if (new Set(points.map(({ costUsd }) => dollars(costUsd))).size < 2) return undefined
  const most = Math.max(...points.map(({ costUsd }) => costUsd))
  return chart(points.map(({ label, costUsd }) => [label, bar(costUsd / most, WIDTH), dollars(costUsd)]))
}

/** Nothing when the main agent did everything without waiting. */
export function timeline({ tasks, retry_waits: waits, duration_ms: time }: Report): string | undefined {
  const timed = tasks.flatMap(({ start_ms, duration_ms, depth, description }) =>
    start_ms === null || duration_ms === null
      ? []
      : [{ start_ms, duration_ms, label: '  '.repeat(Math.min(depth, 4) + 1) + description }],
  )
  const all = [...timed, ...waits]
  const total = all.reduce((latest, span) => Math.max(latest, span.start_ms + span.duration_ms), time ?? 0)
  if (all.length === 0 || total <= 0) return undefined

  const row = (label: string, spans: Report['retry_waits']): Row => {
    const cells = Array<string>(WIDTH).fill('░')
    for (const span of spans) {
      const first = Math.max(0, Math.min(WIDTH - 1, Math.floor((span.start_ms / total) * WIDTH)))
      cells.fill(
        '█',
        first,
        Math.max(first + 1, Math.round(((span.start_ms + span.duration_ms) / total) * WIDTH)),
      )
    }
    return [label, cells.join(''), duration(spans.reduce((sum, span) => sum + span.duration_ms, 0))]
  }
  return chart([
    row('Whole run', [{ start_ms: 0, duration_ms: total }]),
    ...timed.slice(0, MOST_TASKS).map((task) => row(task.label, [task])),
    ...(timed.length > MOST_TASKS
      ? [row(`  ${timed.length - MOST_TASKS} more`, timed.slice(MOST_TASKS))]
      : []),
    ...(waits.length > 0 ? [row('Retry waits', waits)] : []),
  ])
}

type Row = [label: string, bars: string, figure: string]

function chart(rows: Row[]): string {
  const labels = rows.map(([label]) => clip(logLine(label), LABEL_CHARACTERS))
  const width = Math.max(...labels.map((label) => label.length))
  return codeBlock(
    rows.map(([, bars, figure], index) => `${labels[index]?.padEnd(width)}  ${bars}  ${figure}`).join('\n'),
  )
}
