// From receipts to their part of the report.
import { groupBy } from '../../primitives/groups.js'
import { clip } from '../../primitives/phrases.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import type { Run } from '../../transcript/stream/run.js'
import { spendOf } from '../../transcript/stream/totals.js'
import { rounded } from '../../transcript/stream/usage.js'
import type { StepFacts } from '../facts/facts.js'
import {
  DAY_MS,
  runsWithErasedAttempt,
  sumOf,
  totalOf,
  type Amount,
  type Cap,
  type Period,
  type Receipt,
} from '../facts/ledger.js'
import type { Report } from './report.js'
import type { CapReport, Share, SpendReport, WorkflowChange } from './spend-schema.js'

const MOST_LISTED_RUNS = 10
/** Each gets a receipt, and a job may upload 500 artifacts. */
const MOST_SESSIONS = 100

/** Adds the caps, the sessions and the meter's estimate to a run's report. In `spend`, which runs nothing, the receipts take the place of the run. */
export function withLedger(
  report: Report,
  { caps, period, meter, runs }: StepFacts,
  redactor: Redactor,
): Report {
  if (report.mode !== 'spend') {
    return {
      ...report,
      estimated_cost_usd: meter?.lost.estimatedUsd || undefined,
      caps: caps?.map((cap) => reportCap(cap, amountOf(report))),
      sessions: reportSessions(runs, redactor),
    }
  }
  const spend = period && reportSpend(period, redactor)
  return {
    ...report,
    gates: report.gates.filter(({ id, status }) => status !== 'skip' || id === 'budget'),
    total_cost_usd: spend?.total.cost_usd ?? null,
    cost_is_partial: spend?.total.is_partial ?? true,
    caps: caps?.map((cap) => reportCap(cap)),
    spend,
  }
}

function reportCap({ input, limitUsd, used }: Cap, own?: Amount): CapReport {
  const total = used && own ? sumOf([used, own]) : used
  return {
    input,
    limit_usd: limitUsd,
    used_usd: total?.costUsd ?? null,
    is_partial: total?.isPartial ?? false,
  }
}

function reportSessions(runs: Run[], redactor: Redactor): Report['sessions'] {
  const bySession = groupBy(
    runs.filter(({ sessionId }) => sessionId),
    ({ sessionId = '' }) => sessionId,
  )
  if (bySession.size === 0) return undefined
  return [...bySession].slice(0, MOST_SESSIONS).map(([id, own]) => {
    const { costUsd = 0, isPartial } = spendOf(own)
    const starts = own.flatMap(({ usage, usageBefore }) => usageBefore?.costUsd ?? (usage ? 0 : []))
    return {
      id: clip(redactor.text(id), 200),
      cost_usd: costUsd,
      cost_before_usd: starts.length > 0 ? Math.min(...starts) : 0,
      is_partial: isPartial,
    }
  })
}

export function amountOf({ total_cost_usd: cost, cost_is_partial: isPartial }: Report): Amount {
  return { costUsd: cost ?? 0, isPartial: isPartial || cost === null }
}

function reportSpend(period: Period, redactor: Redactor): SpendReport {
  const { days, until, gaps } = period
  const erased = new Set(runsWithErasedAttempt([...period.receipts, ...period.previous]))
  const marked = (each: Receipt): Receipt => (erased.has(each.run) ? { ...each, isPartial: true } : each)
  const [receipts, previous] = [period.receipts.map(marked), period.previous.map(marked)]
  const url = redactor.text(period.repositoryUrl)
  const since = until - days * DAY_MS
  const ranked = <Row>(
    keyOf: (receipt: Receipt) => unknown,
    name: (first: Receipt) => Row,
    among = receipts,
  ): (Row & Share)[] =>
    [...groupBy(among, keyOf).values()]
      .map((group) => ({ ...name(group[0] as Receipt), ...shareOf(group) }))
      .sort((a, b) => b.cost_usd - a.cost_usd)
  // A runner's clock can be behind GitHub's.
  const byDate = groupBy(receipts, ({ at }) => dateOf(Math.min(at, until)))
  const dates = Array.from({ length: days + 1 }, (_, index) => dateOf(since + index * DAY_MS))

  return {
    repository_url: url,
    days,
    since: new Date(since).toISOString(),
    until: new Date(until).toISOString(),
    total: { ...shareOf(receipts), is_partial: totalOf(period).isPartial },
    gaps,
    estimated_steps: receipts.filter(({ hasEstimate }) => hasEstimate).length,
    by_day: dates.map((date) => ({ date, ...shareOf(byDate.get(date) ?? []) })),
    by_workflow: ranked(
      ({ workflow }) => workflow,
      ({ workflow }) => ({ workflow: redactor.text(workflow) }),
    ),
    ...(previous.length > 0
      ? { workflow_changes: workflowChanges(previous, receipts, redactor) }
      : { not_compared: period.whyNoPrevious ?? 'no-receipts' }),
    by_label: ranked(
      ({ label }) => label,
      ({ label }) => ({ label: redactor.text(label) }),
    ),
    by_pull_request: ranked(
      ({ pullRequest }) => pullRequest,
      ({ pullRequest = 0 }) => ({ pull_request: pullRequest }),
      receipts.filter(({ pullRequest }) => pullRequest !== undefined),
    ),
    dearest_runs: ranked(
      ({ run }) => run,
      ({ run, workflow }) => ({
        run_id: run,
        workflow: redactor.text(workflow),
        url: `${url}/actions/runs/${run}`,
      }),
    ).slice(0, MOST_LISTED_RUNS),
  }
}

function workflowChanges(previous: Receipt[], current: Receipt[], redactor: Redactor): WorkflowChange[] {
  const usageOf = (receipts: Receipt[], name: string): WorkflowChange['now'] => {
    const own = receipts.filter(({ workflow }) => workflow === name)
    const { costUsd, isPartial } = sumOf(own)
    return { cost_usd: costUsd, is_partial: isPartial, runs: new Set(own.map(({ run }) => run)).size }
  }
  return [...new Set([...current, ...previous].map(({ workflow }) => workflow))]
    .map((name) => {
      const [before, now] = [usageOf(previous, name), usageOf(current, name)]
      return {
        workflow: redactor.text(name),
        change_usd: rounded(now.cost_usd - before.cost_usd),
        before,
        now,
      }
    })
    .sort((a, b) => b.change_usd - a.change_usd)
}

function shareOf(receipts: Receipt[]): Share {
  const { costUsd, isPartial } = sumOf(receipts)
  return {
    cost_usd: costUsd,
    is_partial: isPartial,
    steps: receipts.length,
    failed_cost_usd: sumOf(receipts.filter(({ hasFailed }) => hasFailed)).costUsd,
  }
}

function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}
