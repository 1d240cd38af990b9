import type { CallReport, RehearsalReport } from '../../checks/report/rehearsal.js'
import { logLine } from '../../primitives/log-text.js'
import { clip } from '../../primitives/phrases.js'
import { DECISIONS, namedDecider } from './decisions.js'
import { guardLines, guardsMarkdown, type GuardStatus } from './guards.js'
import { codeSpan, paragraphs, prose, table } from './markdown-text.js'
import { ICONS } from './verdict.js'

const LONGEST_CALL = 100
const WIDEST_COLUMN = 48
const EXPECTED = { deny: 'denied', allow: 'allowed' }

type Paint = (status: GuardStatus | 'fail', text: string) => string

/** A row for each listed call, failures first, and then a row for each guard. */
export function rehearsalMarkdown(report: RehearsalReport): string {
  const rows = listedCalls(report)
    .toSorted((a, b) => Number(a.holds) - Number(b.holds))
    .map((each) => [
      each.holds ? ICONS.pass : ICONS.fail,
      codeSpan(each.call),
      EXPECTED[each.must],
      DECISIONS[each.fate],
      prose(deciderOf(each)),
    ])
  return paragraphs(
    rows.length > 0 && table(['', 'Rehearsed call', 'Expected', 'Decision', 'Decided by'], rows, rows.length),
    guardsMarkdown(report),
  )
}

/** Each part starts with an empty line. */
export function rehearsalLines(report: RehearsalReport, paint: Paint): string[] {
  return [callLines(listedCalls(report), paint), guardLines(report, paint)].flatMap((lines) =>
    lines.length > 0 ? ['', ...lines] : [],
  )
}

function callLines(calls: CallReport[], paint: Paint): string[] {
  const width = Math.min(Math.max(...calls.map(({ call }) => call.length)), WIDEST_COLUMN)
  return calls.map((each) => {
    const status = each.holds ? 'pass' : 'fail'
    const decision = [DECISIONS[each.fate], deciderOf(each)].filter(Boolean).join(', by ')
    const call = logLine(clip(each.call, LONGEST_CALL)).padEnd(width)
    return `  ${paint(status, status)}  must ${each.must.padEnd(5)}  ${call}  ${logLine(decision)}`
  })
}

function listedCalls({ rehearsal = [] }: RehearsalReport): CallReport[] {
  return rehearsal.filter(({ is_derived: isDerived }) => !isDerived)
}

function deciderOf({ decided_by: by }: CallReport): string {
  return by ? namedDecider(by) : ''
}
