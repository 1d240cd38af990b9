import type { GateReport, Report } from '../../checks/report/report.js'
import { groupBy } from '../../primitives/groups.js'
import { clip, count, dollars, duration, grouped } from '../../primitives/phrases.js'
import { codeSpan, literal, paragraphs, prose, table } from './markdown-text.js'
import { ICONS } from './verdict.js'

const UNKNOWN = '?'
const ORDER: GateReport['status'][] = ['fail', 'warn', 'pass', 'skip']
/** A full matrix has 256 legs. */
const MOST_STREAMS = 300

const figure = (amount: number | null): string => (amount === null ? UNKNOWN : grouped(amount))
const cost = (amount: number | null): string => (amount === null ? UNKNOWN : literal(dollars(amount)))

/** Failures first. Gates that were skipped for one reason share a row. */
export function gateTable({ gates }: Report): string {
  const sorted = gates.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status))
  const groups = groupBy(sorted, (gate) => (gate.status === 'skip' ? gate.reason : gate))
  const rows = [...groups.values()].map((group) => {
    const { status = 'skip', reason = '', unchecked = [] } = group[0] ?? {}
    const gap =
      status !== 'skip' && unchecked[0]
        ? `; ${count(unchecked.length, 'rule')} not checked: ${unchecked[0].reason}`
        : ''
    return [
      ICONS[status],
      literal(group.map(({ id, title }) => title ?? id).join(', ')),
      prose(clip(reason + gap, 300)),
    ]
  })
  return table(['', 'Gate', ''], rows)
}

/** Failed streams first, then the most expensive. */
export function streamTable(report: Report): string {
  const rank = (stream: Report['streams'][number]): number =>
    (stream.conclusion === 'failure' ? 1e9 : 0) + (stream.total_cost_usd ?? 0)
  const rows = report.streams
    .toSorted((a, b) => rank(b) - rank(a))
    .map((stream) => [
      stream.conclusion === 'failure'
        ? `${ICONS.fail} ${literal(stream.failed_gates.join(', '))}`
        : ICONS.pass,
      codeSpan(stream.file),
      cost(stream.total_cost_usd),
      figure(stream.turns_taken ?? stream.num_turns),
    ])
  const total = [
    '',
    '**Total**',
    `**${cost(report.total_cost_usd)}**`,
    figure(report.turns_taken ?? report.num_turns),
  ]
  return table(['', 'Stream', 'Cost:', 'Turns:'], [total, ...rows], MOST_STREAMS)
}

export function modelTable({ models }: Report): string {
  const rows = models.map((model) => [
    codeSpan(model.name),
    cost(model.cost_usd) + (model.has_unknown_price ? ' (no known price)' : ''),
    ...[model.input_tokens, model.output_tokens, model.cache_read_tokens, model.cache_write_tokens].map(
      figure,
    ),
  ])
  const headings = ['Model', 'Cost:', 'Input:', 'Output:', 'Cache read:', 'Cache write:']
  return paragraphs(table(headings, rows, 30), 'Costs are Claude Code’s estimates.')
}

export function taskTable({ tasks }: Report): string {
  const rows = tasks.map(({ kind, description, depth, tool_calls: calls, duration_ms: time, outcome }) => [
    (depth > 0 ? `${'&emsp;'.repeat(Math.min(depth - 1, 5))}↳ ` : '') + literal(clip(description, 100)),
    { agent: 'subagent', monitor: 'monitor', command: 'background command' }[kind],
    kind === 'agent' ? figure(calls) : '',
    time === null ? UNKNOWN : duration(time),
    outcome,
  ])
  return table(['Task', 'Kind', 'Tool calls:', 'Time:', 'Outcome'], rows)
}

export function loadedTable({ loaded }: Report): string | undefined {
  const rows = [
    ...(loaded?.plugins ?? []).map(({ name, version = 'no version' }) => [
      'Plugin',
      codeSpan(name),
      literal(clip(version, 40)),
    ]),
    ...(loaded?.mcp_servers ?? []).map(({ name, status, tools }) => [
      'MCP server',
      codeSpan(name),
      status === 'connected' && tools !== null ? count(tools, 'tool') : literal(clip(status, 40)),
    ]),
  ]
  return rows.length > 0 ? table(['Kind', 'Name', ''], rows, 150) : undefined
}

export function contextTable({ context_parts: parts = [] }: Report): string {
  const rows = parts.map(({ kind, name, tokens }) => [codeSpan(name), literal(kind), figure(tokens)])
  return table(['Part', 'Kind', 'Tokens:'], rows, 15)
}
