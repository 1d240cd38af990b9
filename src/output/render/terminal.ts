import pico from 'picocolors'
import type { Report } from '../../checks/report/report.js'
import { inertText, logLine } from '../../primitives/log-text.js'
import { count } from '../../primitives/phrases.js'
import { changeHeadline, changeLines } from './changes.js'
import { rehearsalLines } from './rehearsal.js'
import { repairLines } from './repairs.js'
import { spendLines } from './spend.js'
import { gateRows, gateSummary } from './terminal-gates.js'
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

/** The structured output if there is one, and else the model's last answer, followed by an empty line. */
export function answerLines({ result, structured_output: output, gates }: Report): string[] {
  // Where the API or the budget ended the run, Claude Code gives the error as its result.
  if (gates.some(({ id, status }) => id === 'completion' && status === 'skip')) return []
  const answer = output === undefined ? result?.trimEnd() : JSON.stringify(output, null, 2)
  return answer ? [...inertText(answer).split('\n').map(logLine), ''] : []
}

/**
 * The verdict comes last, since a terminal shows the end. `isLog` is for the Action's log, which lists every gate and
 * leaves the findings to the annotations.
 */
export function terminalLines(report: Report, { hasColour = false, isLog = false } = {}): string[] {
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
    const entries = isLog ? [] : findingsAt(report, level).filter((entry) => !isChange(entry))
    const rest =
      entries.length > MOST_FINDINGS
        ? ['', `${entries.length - MOST_FINDINGS} more are in the report (--json).`]
        : []
    return [
      ...withAdviceOnce(entries.slice(0, MOST_FINDINGS)).flatMap((entry) => describe(level, entry)),
      ...rest,
    ]
  })
  const isGreen = report.conclusion === 'success'
  const hasWarning = changeHeadline(report) !== undefined && !report.compared?.approval?.approved_by
  const verdict = isGreen
    ? `${hasWarning ? 'Passed with a warning: ' : ''}${headline(report)}`
    : `Failed: ${headline(report)} · ${figures(report)}`
  const old = oldFindings(report).length
  const advised = isLog ? undefined : findingsAt(report, 'fail').find(isChange)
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
    ...(isLog ? gateRows : gateSummary)(report, paint),
    ...rehearsalLines(report, paint),
    ...findings,
    ...repairLines(report.repairs),
    ...notes,
    '',
    colours.bold(paint(isGreen ? (hasWarning ? 'warn' : 'pass') : 'fail', logLine(verdict))),
  ]
}
