// The sources that read receipts: the caps before a live run, and `mode: spend`.
import { DAY_MS, gapsIn, leftOf, totalOf, type CapInput, type Receipt } from '../../checks/facts/ledger.js'
import type { Policy } from '../../checks/facts/policy.js'
import { unlessAborted } from '../../primitives/waiting.js'
import { newRun, type Stop } from '../../transcript/stream/run.js'
import { readReceipts, type Query } from '../github/ledger.js'
import { describeStep, type WorkflowStep } from '../github/step.js'
import type { SourceContext } from './source.js'

const DAYS_OF_UNDATED_PULL_REQUEST = 30

/** The receipts that count against one cap. */
interface Window {
  since: number
  pullRequest?: number
}

export async function spendSource(context: SourceContext): Promise<void> {
  const { config, host, facts } = context
  const days = config.inputs.spend_days
  const until = Date.now()
  const receipts = await read(context, { since: until - days * DAY_MS })
  if (!receipts) return
  const repositoryUrl = `${host.env.GITHUB_SERVER_URL || 'https://github.com'}/${host.env.GITHUB_REPOSITORY}`
  const gaps = gapsIn(receipts, { days, retentionDays: retentionOf(context) })
  facts.period = { repositoryUrl, days, until, receipts, gaps }
}

/** The step's policy, with its budget lowered to what the caps have left. Undefined if the step must not start. */
export async function policyUnderCaps(context: SourceContext): Promise<Policy | undefined> {
  const { config, facts } = context

  const step = describeStep(config.inputs)
  const now = Date.now()
  const wanted = Object.entries(windowsOf(step, now)).flatMap(([name, window]) => {
    const input = name as CapInput
    const limitUsd = config.inputs[input]
    return limitUsd === undefined ? [] : [{ input, limitUsd, window }]
  })
  const windows = wanted.flatMap(({ window }) => window ?? [])
  const query: Query = {
    since: Math.min(...windows.map(({ since }) => since)),
    matters: (receipt) => windows.some((window) => isIn(window, receipt)),
  }
  const all = windows.length > 0 ? await read(context, query) : []
  if (!all) return undefined

  facts.caps = wanted.map(({ window, ...cap }) => {
    if (!window) return cap
    const receipts = all.filter((receipt) => isIn(window, receipt))
    const horizon = {
      days: (now - window.since) / DAY_MS,
      retentionDays: retentionOf(context),
      current: step,
    }
    return { ...cap, used: totalOf({ receipts, gaps: gapsIn(receipts, horizon) }) }
  })
  if (facts.caps.some((cap) => leftOf(cap) === 0)) return undefined
  return facts.caps.reduce(
    (policy, cap) =>
      leftOf(cap) < (policy.maxCostUsd ?? Infinity)
        ? { ...policy, maxCostUsd: leftOf(cap), loweredBy: cap }
        : policy,
    config.policy,
  )
}

function windowsOf({ pullRequest }: WorkflowStep, now: number): Record<CapInput, Window | undefined> {
  return {
    max_daily_cost_usd: { since: now - DAY_MS },
    max_pull_request_cost_usd: pullRequest && {
      since: Date.parse(pullRequest.createdAt ?? '') || now - DAYS_OF_UNDATED_PULL_REQUEST * DAY_MS,
      pullRequest: pullRequest.number,
    },
  }
}

function isIn({ since, pullRequest }: Window, receipt: Receipt): boolean {
  return receipt.at >= since && (pullRequest === undefined || receipt.pullRequest === pullRequest)
}

function retentionOf({ host }: SourceContext): number | undefined {
  return Number(host.env.GITHUB_RETENTION_DAYS) || undefined
}

/** Undefined if a cancel or the deadline came first, which then fails the step. */
async function read(context: SourceContext, query: Query): Promise<Receipt[] | undefined> {
  const { config, host, facts, sink, halted } = context
  const access = {
    token: config.inputs.github_token,
    repository: host.env.GITHUB_REPOSITORY ?? '',
    halted,
    log: sink.log,
  }
  const receipts = await unlessAborted(halted, readReceipts(access, query))
  if (receipts) return receipts
  facts.runs.push({ ...newRun(), stop: halted.reason as Stop, wasPromptSent: false })
  facts.wasLeftUnchecked = true
  return undefined
}
