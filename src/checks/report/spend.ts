// From receipts to their part of the report.
import { groupBy } from '../../primitives/groups.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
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
import type { CapReport, Share, SpendReport } from './spend-schema.js'

const DEAREST_RUNS = 10

/** Adds the caps and the meter's estimate to a run's report. In `spend`, which runs nothing, the receipts take the place of the run. */
export function withLedger(report: Report, { caps, period, meter }: StepFacts, redactor: Redactor): Report {
  if (report.mode !== 'spend') {
    return {
      ...report,
      estimated_cost_usd: meter?.lost.estimatedUsd || undefined,
      caps: caps?.map((cap) => reportCap(cap, report)),
    }
  }
  const spend = period && reportSpend(period, redactor)
  return {
    ...report,
    gates: report.gates.filter(({ id, status }) => status !== 'skip' || id === 'budget'),
    total_cost_usd: spend?.total.cost_usd ?? null,
    cost_is_partial: spend?.total.is_partial ?? true,
    spend,
  }
}

function reportCap({ input, limitUsd, used }: Cap, report: Report): CapReport {
  const total = used && sumOf([used, amountOf(report)])
  return {
    input,
    limit_usd: limitUsd,
    used_usd: total?.costUsd ?? null,
    is_partial: total?.isPartial ?? false,
  }
}

export function amountOf({ total_cost_usd: cost, cost_is_partial: isPartial }: Report): Amount {
  return { costUsd: cost ?? 0, isPartial: isPartial || cost === null }
}

function reportSpend(period: Period, redactor: Redactor): SpendReport {
  const { days, until, gaps } = period
  const erased = new Set(runsWithErasedAttempt(period.receipts))
  const receipts = period.receipts.map((each) => (erased.has(each.run) ? { ...each, isPartial: true } : each))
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
    ).slice(0, DEAREST_RUNS),
  }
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
