import pico from 'picocolors'
import type { Report } from '../../checks/report/report.js'
import { logLine } from '../../primitives/log-text.js'
import { count } from '../../primitives/phrases.js'
import { changeHeadline, changeLines } from './changes.js'
import { rehearsalLines } from './rehearsal.js'
import { repairLines } from './repairs.js'
import { spendLines } from './spend.js'
import {
  caveats,
  figures,
  findingsAt,
  headline,
  idOf,
  isChange,
  oldFindings,
  placeOf,
  unsaidSubject,
  withAdviceOnce,
  type Entry,
} from './verdict.js'

const MOST_FINDINGS = 50
const COLOURS = { pass: 'green', warn: 'yellow', fail: 'red', skip: 'dim' } as const

/** The verdict comes last, where the eye lands. In the Action, annotations already print the findings. */
export function terminalLines(report: Report, { hasColour = false, hasFindings = true } = {}): string[] {
  const colours = pico.createColors(hasColour)
  const paint = (status: keyof typeof COLOURS, text: string): string => colours[COLOURS[status]](text)
  const describe = (level: 'fail' | 'warn', entry: Entry): string[] => {
    const place = placeOf(entry)
    return [
      '',
      `${paint(level, level === 'fail' ? 'error' : 'warning')} [${idOf(entry)}] ${logLine(entry.message)}`,
      ...(unsaidSubject(entry) ? [`  on:  ${logLine(entry.subject ?? '')}`] : []),
      ...(place ? [`  at:  ${logLine(place).replaceAll('`', '')}`] : []),
      ...(entry.fix ? [`  fix: ${logLine(entry.fix)}`] : []),
    ]
  }
  const findings = (['warn', 'fail'] as const).flatMap((level) => {
    const entries = hasFindings ? findingsAt(report, level).filter((entry) => !isChange(entry)) : []
    const rest =
      entries.length > MOST_FINDINGS
        ? ['', `${entries.length - MOST_FINDINGS} more are in the report (--json).`]
        : []
    return [
      ...withAdviceOnce(entries.slice(0, MOST_FINDINGS)).flatMap((entry) => describe(level, entry)),
      ...rest,
    ]
  })
  const width = Math.max(...report.gates.map(({ id }) => id.length))
  const gates = report.gates.map(
    ({ id, status, reason = '' }) => `  ${paint(status, status)}  ${id.padEnd(width)}  ${logLine(reason)}`,
  )
  const isGreen = report.conclusion === 'success'
  const verdict = isGreen
    ? `${changeHeadline(report) ? 'Passed with a warning: ' : ''}${headline(report)}`
    : `Failed: ${headline(report)} · ${figures(report)}`
  const old = oldFindings(report).length
  const advised = hasFindings ? findingsAt(report, 'fail').find(isChange) : undefined
  const remarks = [
    ...(advised ? [`Fix: ${advised.fix}`] : []),
    ...(old > 0
      ? [
          `${count(old, 'finding')} already on ${report.compared?.base?.name}; without --only-new they are listed.`,
        ]
      : []),
    ...caveats(report),
  ]
  const notes = remarks.flatMap((line) => ['', logLine(line)])
  return [
    ...(report.spend ? spendLines(report.spend) : []),
    ...changeLines(report, (text) => colours.bold(paint('warn', text))),
    ...gates,
    ...rehearsalLines(report, paint),
    ...findings,
    ...repairLines(report.repairs),
    ...notes,
    '',
    colours.bold(paint(isGreen ? (changeHeadline(report) ? 'warn' : 'pass') : 'fail', logLine(verdict))),
  ]
}
