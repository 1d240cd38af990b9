// The sources that read receipts: the caps before a live run, and `mode: spend`.
import {
  DAY_MS,
  gapsIn,
  leftOf,
  totalOf,
  type Cap,
  type CapInput,
  type Period,
  type Receipt,
} from '../../checks/facts/ledger.js'
import type { Policy } from '../../checks/facts/policy.js'
import { unlessAborted } from '../../primitives/waiting.js'
import { newRun, type Stop } from '../../transcript/stream/run.js'
import { accessOf } from '../github/access.js'
import { TooMuchToList } from '../github/client.js'
import { readReceipts } from '../github/ledger.js'
import { describeStep, type WorkflowStep } from '../github/step.js'
import type { SourceContext } from './source.js'

const DAYS_OF_UNDATED_PULL_REQUEST = 30

/** The receipts that count against one cap, or belong to a report. */
interface Window {
  since: number
  pullRequest?: number
}

export async function spendSource(context: SourceContext): Promise<void> {
  const { config, host, facts } = context
  const days = config.inputs.spend_days
  const until = Date.now()
  const [since, previousSince] = [until - days * DAY_MS, until - 2 * days * DAY_MS]
  const retentionDays = retentionOf(context)
  const readSince = (start: number): Promise<Receipt[] | undefined> =>
    readWithCaps(context, until, [{ since: start }])

  let whyNoPrevious: Period['whyNoPrevious'] = 2 * days > (retentionDays ?? Infinity) ? 'expired' : undefined
  const all = await readSince(whyNoPrevious ? since : previousSince).catch((error: unknown) => {
    // The comparison is not worth the loss of the report and the caps.
    if (whyNoPrevious || !(error instanceof TooMuchToList)) throw error
    whyNoPrevious = 'too-many-artifacts'
    return readSince(since)
  })
  if (!all) return
  const receipts = all.filter(({ at }) => at >= since)
  facts.period = {
    repositoryUrl: `${host.env.GITHUB_SERVER_URL || 'https://github.com'}/${host.env.GITHUB_REPOSITORY}`,
    days,
    until,
    receipts,
    gaps: gapsIn(receipts, { days, retentionDays }),
    previous: whyNoPrevious ? [] : all.filter(({ at }) => at >= previousSince && at < since),
    whyNoPrevious,
  }
}

/** The step's policy, with its budget lowered to what the caps have left. Undefined if the step must not start. */
export async function policyUnderCaps(context: SourceContext): Promise<Policy | undefined> {
  if (!(await readWithCaps(context, Date.now()))) return undefined
  const { caps = [] } = context.facts
  if (caps.some((cap) => leftOf(cap) === 0)) return undefined
  return caps.reduce(
    (policy, cap) =>
      leftOf(cap) < (policy.maxCostUsd ?? Infinity)
        ? { ...policy, maxCostUsd: leftOf(cap), loweredBy: cap }
        : policy,
    context.config.policy,
  )
}

/** Reads the receipts of the step's caps and of these windows in one listing, and adds the caps to the facts. */
async function readWithCaps(
  context: SourceContext,
  now: number,
  others: Window[] = [],
): Promise<Receipt[] | undefined> {
  const { config, facts } = context
  const step = describeStep(config.inputs)
  const wanted = Object.entries(windowsOf(step, now)).flatMap(([name, window]) => {
    const input = name as CapInput
    const limitUsd = config.inputs[input]
    return limitUsd === undefined ? [] : [{ input, limitUsd, window }]
  })
  const windows = [...wanted.flatMap(({ window }) => window ?? []), ...others]
  const all = windows.length > 0 ? await read(context, windows) : []
  if (!all || wanted.length === 0) return all

  facts.caps = wanted.map(({ window, ...cap }): Cap => {
    if (!window) return cap
    const receipts = all.filter((receipt) => isIn(window, receipt))
    const horizon = {
      days: (now - window.since) / DAY_MS,
      retentionDays: retentionOf(context),
      current: step,
    }
    return { ...cap, used: totalOf({ receipts, gaps: gapsIn(receipts, horizon) }) }
  })
  return all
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
async function read(context: SourceContext, windows: Window[]): Promise<Receipt[] | undefined> {
  const { config, facts, halted } = context
  const reading = readReceipts(accessOf(config, context), {
    since: Math.min(...windows.map(({ since }) => since)),
    matters: (receipt) => windows.some((window) => isIn(window, receipt)),
  })
  const receipts = await unlessAborted(halted, reading)
  if (receipts) return receipts
  facts.runs.push({ ...newRun(), stop: halted.reason as Stop, wasPromptSent: false })
  facts.wasLeftUnchecked = true
  return undefined
}
