import { clip } from '../base/phrases.js'
import { deciderText, type Fate } from '../facts/rehearsal.js'
import type { CallReport } from '../report/rehearsal.js'
import { logLine } from './log-text.js'
import { codeSpan, prose, table } from './markdown-text.js'
import { ICONS } from './verdict.js'

const LONGEST_NAME = 100
const WIDEST_COLUMN = 48

const DECISIONS: Record<Fate, string> = {
  denied: 'denied',
  asks: 'would ask',
  runs: 'would run',
  'not-denied': 'not denied',
  'up-to-model': 'not provable',
  'not-provable': 'not provable',
  'no-such-tool': 'no such tool',
  'input-rejected': 'input rejected',
  undecided: 'no decision',
  'not-rehearsed': 'not rehearsed',
}

function deciderOf({ decided_by: by }: CallReport): string {
  return by ? deciderText({ ...by, name: by.name && clip(by.name, LONGEST_NAME) }) : ''
}

/** A row a call, with those that do not hold first. */
export function rehearsalTable(calls: CallReport[]): string {
  const rows = calls
    .toSorted((a, b) => Number(a.holds) - Number(b.holds))
    .map((each) => [
      each.holds ? ICONS.pass : ICONS.fail,
      codeSpan(each.call),
      each.must,
      DECISIONS[each.fate],
      prose(deciderOf(each)),
    ])
  return table(['', 'Rehearsed call', 'Must', 'Decision', 'By'], rows, rows.length)
}

export function rehearsalLines(
  calls: CallReport[],
  paint: (status: 'pass' | 'fail', text: string) => string,
): string[] {
  const width = Math.min(Math.max(...calls.map(({ call }) => call.length)), WIDEST_COLUMN)
  return calls.map((each) => {
    const status = each.holds ? 'pass' : 'fail'
    const decision = [DECISIONS[each.fate], deciderOf(each)].filter(Boolean).join(', by ')
    const call = logLine(clip(each.call, LONGEST_NAME)).padEnd(width)
    return `  ${paint(status, status)}  must ${each.must.padEnd(5)}  ${call}  ${logLine(decision)}`
  })
}
