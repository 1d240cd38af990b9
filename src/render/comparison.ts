// What changed against the base branch. It informs and never fails.
import { count, dollars, grouped, someOf } from '../base/phrases.js'
import type { Report } from '../report/report.js'
import { toolPrefixOf } from '../stream/event.js'
import { codeSpan, prose } from './markdown-text.js'

export interface Comparison {
  branch: string
  /** The base branch's reports, newest first. */
  reports: Report[]
  /** Why there is none. */
  obstacle?: string
}

type Loaded = NonNullable<Report['loaded']>

const KINDS: [noun: string, namesOf: (loaded: Loaded) => string[] | undefined][] = [
  ['plugin', ({ plugins }) => plugins.map(({ name }) => name)],
  ['MCP server', ({ mcp_servers: servers }) => servers.map(({ name }) => name)],
  ['tool', ({ tools }) => tools],
  ['skill', ({ skills }) => skills],
  ['agent', ({ agents }) => agents],
  ['command', ({ commands }) => commands],
  ['hook', ({ hooks }) => hooks],
]

export function hasWholeCost(report: Report): report is Report & { total_cost_usd: number } {
  return report.prompt_sent && report.total_cost_usd !== null && !report.cost_is_partial
}

export function changeInFigures(report: Report, comparison: Comparison | undefined): string | undefined {
  const base = comparison?.reports[0]
  if (!base || !hasWholeCost(base) || !hasWholeCost(report)) return undefined
  const sign = (change: number): string => (change < 0 ? '-' : '+')
  const cost = Number((report.total_cost_usd - base.total_cost_usd).toFixed(6))
  const turns = report.num_turns === null || base.num_turns === null ? 0 : report.num_turns - base.num_turns
  const changes = [
    cost === 0 ? 'same cost' : sign(cost) + dollars(Math.abs(cost)),
    turns !== 0 && sign(turns) + count(Math.abs(turns), 'turn'),
  ]
  const caveat = base.conclusion === 'failure' ? ', where the run failed' : ''
  return `${prose(changes.filter(Boolean).join(', '))} against ${codeSpan(comparison.branch)}${caveat}`
}

export function changeInContext(
  { context_tokens: tokens, loaded }: Report,
  comparison: Comparison | undefined,
): string | undefined {
  const before = comparison?.reports[0]?.context_tokens
  if (!comparison || tokens === undefined || before === undefined || tokens === before) return undefined
  // The tools of a server that is down are unknown, not gone.
  if (
    loaded?.mcp_servers.some(({ status }) => status === 'failed' || status === 'pending') &&
    tokens < before
  )
    return undefined
  const change = `${tokens < before ? '-' : '+'}${grouped(Math.abs(tokens - before))} tokens`
  return `${change} of context against ${codeSpan(comparison.branch)}`
}

export function changeInLoad({ loaded }: Report, comparison: Comparison | undefined): string | undefined {
  const before = comparison?.reports[0]?.loaded
  if (!loaded || !before) return undefined
  const sentences = [
    ['🔻 This pull request removes', onlyIn(before, loaded)],
    ['🔹 This pull request adds', onlyIn(loaded, before)],
  ]
  return (
    sentences.flatMap(([opening, list]) => (list ? [`${opening} ${list}.`] : [])).join('<br>') || undefined
  )
}

export function quietNote(report: Report, comparison: Comparison | undefined): string | undefined {
  if (!comparison) return undefined
  const branch = codeSpan(comparison.branch)
  if (comparison.obstacle) return `<sub>No comparison with ${branch}: ${prose(comparison.obstacle)}.</sub>`
  const isSame =
    report.loaded?.mcp_servers.every(({ status }) => status === 'connected') &&
    comparison.reports[0]?.loaded &&
    !changeInLoad(report, comparison)
  return isSame ? `<sub>The same plugins, servers, tools and skills load as on ${branch}.</sub>` : undefined
}

function onlyIn(first: Loaded, second: Loaded): string {
  // The tools of a server that is down are unknown, not gone.
  const down = second.mcp_servers
    .filter(({ status }) => status !== 'connected')
    .map(({ name }) => toolPrefixOf(name))
  const lists = KINDS.flatMap(([noun, namesOf]) => {
    // A report that does not list a kind says nothing of it.
    const others = new Set(namesOf(second) ?? namesOf(first))
    const names = (namesOf(first) ?? []).filter(
      (name) => !others.has(name) && !down.some((prefix) => name.startsWith(prefix)),
    )
    const shown = names.map(noun === 'tool' ? describeTool : codeSpan)
    return names.length > 0 ? [`the ${noun}${names.length > 1 ? 's' : ''} ${someOf(shown, 12)}`] : []
  })
  return lists.join('; ')
}

function describeTool(name: string): string {
  const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(name) ?? []
  return server && tool ? `${codeSpan(tool)} (${codeSpan(name)})` : codeSpan(name)
}
