import type { Report } from '../../checks/report/report.js'
import { clip, grouped } from '../../primitives/phrases.js'
import { answerMarkdown } from './answer.js'
import { hasWholeCost, quietNote, type Baseline } from './baseline.js'
import { costChart, timeline, type CostPoint } from './charts.js'
import { lead } from './lead.js'
import { folded, paragraphs, prose } from './markdown-text.js'
import { rehearsalMarkdown } from './rehearsal.js'
import { repairsMarkdown } from './repairs.js'
import { capBars, spendMarkdown } from './spend.js'
import { filesChanged, largestCosts, lastFailedCall } from './story-summary.js'
import { contextTable, gateTable, loadedTable, modelTable, streamTable, taskTable } from './tables.js'

/** With the tables' row limits, this keeps a summary far below the runner's 1 MiB. */
const FINDINGS_BYTES = 100_000
const QUOTED_CHARACTERS = 20_000
const OPEN_STREAMS = 12

export interface Surroundings {
  baseline?: Baseline
  /** This pull request's earlier runs, oldest first. */
  earlierCosts?: CostPoint[]
  artifactUrl?: string
  /** Says why the step's receipt was not written. */
  lostReceipt?: string
  /** The text of `repairs.patch`. */
  patch?: string
}

export function renderSummary(
  report: Report,
  { baseline, earlierCosts = [], artifactUrl, lostReceipt, patch }: Surroundings = {},
): string {
  const { streams, models, tasks } = report
  const isRed = report.conclusion === 'failure'
  const loaded = loadedTable(report)
  const costs = costChart(recentCosts(report, baseline, earlierCosts))
  const spans = timeline(report)
  const summary = paragraphs(
    lead(report, baseline, FINDINGS_BYTES),
    repairsMarkdown(report.repairs, patch),
    lastFailedCall(report),
    filesChanged(report),
    largestCosts(report),
    lostReceipt && `⚠️ **${prose(lostReceipt)}**`,
    capBars(report.caps),
    report.spend && spendMarkdown(report.spend),
    ...report.notes.map((note) => `ℹ️ ${prose(note)}`),
    streams.length > 1 &&
      (streams.length > OPEN_STREAMS
        ? folded(`${streams.length} streams`, streamTable(report))
        : streamTable(report)),
    rehearsalMarkdown(report),
    isRed && gateTable(report),
    costs && `**Cost of recent runs**\n${costs}`,
    spans && `**Timeline**\n${spans}`,
    !isRed && folded('Gates', gateTable(report)),
    loaded && (report.mode === 'check' && !isRed ? loaded : folded('What loaded', loaded)),
    Boolean(report.context_tokens) &&
      folded(`Context: ${grouped(report.context_tokens ?? 0)} tokens in every request`, contextTable(report)),
    streams.length === 1 && folded('Stream', streamTable(report)),
    models.length > 0 && folded('Cost by model', modelTable(report)),
    tasks.length > 0 && folded('Subagents and background tasks', taskTable(report)),
    answerMarkdown(report, QUOTED_CHARACTERS),
    artifactUrl && `[Transcript and report](${artifactUrl})`,
    quietNote(report, baseline),
  )
  return `${summary}\n`
}

function recentCosts(report: Report, baseline: Baseline | undefined, earlier: CostPoint[]): CostPoint[] {
  if (!hasWholeCost(report)) return []
  const base = (baseline?.reports ?? []).filter(hasWholeCost).map(({ origin, total_cost_usd: costUsd }) => ({
    label: `${clip(baseline?.branch ?? '', 20)} ${origin?.commit.slice(0, 7) ?? ''}`,
    costUsd,
  }))
  return [...base.reverse(), ...earlier.slice(-5), { label: 'this run', costUsd: report.total_cost_usd }]
}
