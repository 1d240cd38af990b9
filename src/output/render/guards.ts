// A row for each guard that `rehearse_guards` tried, and what it did not try.
import { getsThrough, MOST_DERIVED_CALLS } from '../../checks/facts/guards.js'
import type { GuardReport, RehearsalReport } from '../../checks/report/rehearsal.js'
import { groupBy } from '../../primitives/groups.js'
import { logLine } from '../../primitives/log-text.js'
import { clip, code, count, grouped, someOf } from '../../primitives/phrases.js'
import { DECISIONS, namedDecider } from './decisions.js'
import { codeBlock, folded, paragraphs, prose, table } from './markdown-text.js'
import { ICONS } from './verdict.js'

const LONGEST_CALL = 100
const WIDEST_COLUMN = 48
const MOST_TERMINAL_ROWS = 50
const MOST_ADVISED_RULES = 300
const ORDER = ['warn', 'skip', 'pass'] as const

export type GuardStatus = (typeof ORDER)[number]

interface Row {
  status: GuardStatus
  guard: string
  /** Such as "3 of 10". */
  denied: string
  /** For each other decision, how many calls got it, and one of them. */
  rest: string
}

export function guardsMarkdown(report: RehearsalReport): string {
  const rows = rowsOf(report).map(({ status, guard, denied, rest }) => [
    ICONS[status],
    prose(guard),
    denied,
    prose(rest),
  ])
  const advised = [...new Set(report.guards?.tried.flatMap(({ advised_rules: rules = [] }) => rules))]
  const shown = advised.slice(0, MOST_ADVISED_RULES)
  return paragraphs(
    rows.length > 0 && table(['', 'Guard', 'Spellings denied:', 'Not denied'], rows),
    advised.length > 0 &&
      folded(
        `${count(advised.length, 'rule')} to add to <code>permissions.deny</code>`,
        paragraphs(
          codeBlock(JSON.stringify(shown, null, 2), 'json'),
          shown.length < advised.length && 'The rest are in `report.json`.',
        ),
      ),
    ...notesOf(report).map((note) => `ℹ️ ${prose(note)}`),
  )
}

export function guardLines(
  report: RehearsalReport,
  paint: (status: GuardStatus, text: string) => string,
): string[] {
  const all = rowsOf(report)
  const rows = all.slice(0, MOST_TERMINAL_ROWS)
  const width = Math.min(Math.max(...rows.map(({ guard }) => guard.length)), WIDEST_COLUMN)
  return [
    ...rows.map(({ status, guard, denied, rest }) => {
      const outcome = [`${denied} denied`, rest].filter(Boolean).join('; ')
      return `  ${paint(status, status)}  ${logLine(guard).padEnd(width)}  ${logLine(outcome)}`
    }),
    ...(all.length > rows.length
      ? [`  ${all.length - rows.length} more guards are in the report (--json).`]
      : []),
    ...notesOf(report).map((note) => `  ${logLine(note)}`),
  ]
}

/** Gaps first. A guard gets its tick only if it denied every spelling. */
function rowsOf({ guards, rehearsal = [] }: RehearsalReport): Row[] {
  const rowOf = (guard: GuardReport): Row => {
    const calls = guard.calls.flatMap((position) => rehearsal[position] ?? [])
    const others = calls.filter(({ holds }) => !holds)
    const rest = [...groupBy(others, ({ fate }) => DECISIONS[fate])].map(
      ([decision, group]) =>
        `${group.length} ${decision}${group.length > 1 ? ', such as' : ':'} ${code(clip(group[0]?.call ?? '', LONGEST_CALL))}`,
    )
    return {
      status: others.some(({ fate }) => getsThrough({ outcome: fate }))
        ? 'warn'
        : others.length > 0
          ? 'skip'
          : 'pass',
      guard: namedDecider(guard),
      denied: `${calls.length - others.length} of ${calls.length}`,
      rest: rest.join('; '),
    }
  }
  return (guards?.tried ?? []).map(rowOf).sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status))
}

function notesOf({ guards }: RehearsalReport): string[] {
  if (!guards) return []
  const { tried, without_call: withoutCall, over_limit: overLimit, silent_hooks: silent } = guards
  const some = (names: string[]): string => someOf(names.map((name) => code(clip(name, LONGEST_CALL))))
  return [
    overLimit.length > 0 &&
      `Not tried, since a step generates at most ${grouped(MOST_DERIVED_CALLS)} calls: ${some(overLimit)}.`,
    withoutCall.length > 0 &&
      `Not tried, since no example call can be generated for these rules: ${some(withoutCall)}.`,
    silent.length > 0 &&
      `These hooks refused nothing that was tried: ${some(silent)}. List what they should refuse in \`must_deny\`.`,
    tried.length > 0 &&
      'Only common spellings were tried. No deny rule sees a command inside `bash -c`, a script or an interpreter.',
  ].filter((note) => note !== false)
}
