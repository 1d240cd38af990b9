// What changed against the base branch's last report. It informs, and never warns or fails.
import type { Change, Difference } from '../../checks/facts/change.js'
import type { Report } from '../../checks/report/report.js'
import { ordered } from '../../compare/rows.js'
import { compare } from '../../compare/compare.js'
import { inventoryOfReport } from '../../compare/inventory/of-report.js'
import { groupBy } from '../../primitives/groups.js'
import { count, dollars, grouped, someOf } from '../../primitives/phrases.js'
import { codeSpan, prose } from './markdown-text.js'

export interface Baseline {
  branch: string
  /** The base branch's reports, newest first. */
  reports: Report[]
  /** Why there is none. */
  obstacle?: string
}

export function hasWholeCost(report: Report): report is Report & { total_cost_usd: number } {
  return report.prompt_sent && report.total_cost_usd !== null && !report.cost_is_partial
}

export function changeInFigures(report: Report, baseline: Baseline | undefined): string | undefined {
  const base = baseline?.reports[0]
  if (!base || !hasWholeCost(base) || !hasWholeCost(report)) return undefined
  const sign = (change: number): string => (change < 0 ? '-' : '+')
  const cost = Number((report.total_cost_usd - base.total_cost_usd).toFixed(6))
  // Only like counts are compared, and an older report has only the CLI's.
  const [now, before] = [report, base].map((each) => (base.turns_taken && each.turns_taken) || each.num_turns)
  const turns = typeof now === 'number' && typeof before === 'number' ? now - before : 0
  const changes = [
    cost === 0 ? 'same cost' : sign(cost) + dollars(Math.abs(cost)),
    turns !== 0 && sign(turns) + count(Math.abs(turns), 'turn'),
  ]
  const caveat = base.conclusion === 'failure' ? ', where the run failed' : ''
  return `${prose(changes.filter(Boolean).join(', '))} against ${codeSpan(baseline.branch)}${caveat}`
}

export function changeInContext(
  { context_tokens: tokens, loaded }: Report,
  baseline: Baseline | undefined,
): string | undefined {
  const before = baseline?.reports[0]?.context_tokens
  if (
    !baseline ||
    loaded?.project_ignored ||
    tokens === undefined ||
    before === undefined ||
    tokens === before
  )
    return undefined
  // The tools of a server that is down are unknown, not gone.
  if (
    loaded?.mcp_servers.some(({ status }) => status === 'failed' || status === 'pending') &&
    tokens < before
  )
    return undefined
  const change = `${tokens < before ? '-' : '+'}${grouped(Math.abs(tokens - before))} tokens`
  return `${change} of context against ${codeSpan(baseline.branch)}`
}

export function changeInLoad(report: Report, baseline: Baseline | undefined): string | undefined {
  const changes = ordered(differenceFrom(baseline, report)?.changes ?? [])
  const sentences = [
    ['🔻 This pull request removes', namesOf(changes.filter(({ action }) => action === 'removed'))],
    ['🔹 This pull request adds', namesOf(changes.filter(({ action }) => action === 'added'))],
  ]
  return (
    sentences.flatMap(([opening, list]) => (list ? [`${opening} ${list}.`] : [])).join('<br>') || undefined
  )
}

export function quietNote(report: Report, baseline: Baseline | undefined): string | undefined {
  if (!baseline) return undefined
  const branch = codeSpan(baseline.branch)
  if (baseline.obstacle) return `<sub>No comparison with ${branch}: ${prose(baseline.obstacle)}.</sub>`
  if (report.loaded?.project_ignored)
    return `<sub>What loads is not compared with ${branch}, since this event leaves the checkout’s configuration out.</sub>`
  const difference = differenceFrom(baseline, report)
  const isSame =
    difference?.changes.length === 0 && !difference.notCompared.some(({ kind }) => kind === 'tool')
  return isSame
    ? `<sub>The same plugins, servers, tools and skills load as in the last report of ${branch}. Rules and scripts were not compared.</sub>`
    : undefined
}

function differenceFrom(baseline: Baseline | undefined, report: Report): Difference | undefined {
  const [stored] = baseline?.reports ?? []
  if (!stored?.loaded || !report.loaded || report.loaded.project_ignored) return undefined
  const isSameCli = stored.claude_version === report.claude_version
  return compare(
    inventoryOfReport(stored, stored.loaded, isSameCli),
    inventoryOfReport(report, report.loaded, isSameCli),
  )
}

function namesOf(changes: Change[]): string {
  const lists = [...groupBy(changes, ({ kind }) => kind)].map(([kind, same]) => {
    const names = same.map(({ name }) => (kind === 'tool' ? describeTool(name) : codeSpan(name)))
    return `the ${kind === 'server' ? 'MCP server' : kind}${names.length > 1 ? 's' : ''} ${someOf(names, 12)}`
  })
  return lists.join('; ')
}

function describeTool(name: string): string {
  const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(name) ?? []
  return server && tool ? `${codeSpan(tool)} (${codeSpan(name)})` : codeSpan(name)
}
