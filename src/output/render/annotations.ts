import type { Report } from '../../checks/report/report.js'
import { groupBy } from '../../primitives/groups.js'
import { inertText, logLine } from '../../primitives/log-text.js'
import { clip } from '../../primitives/phrases.js'
import {
  findingsAt,
  groupsOf,
  idOf,
  isChange,
  placeOf,
  ruleLink,
  titleOf,
  unsaidSubject,
  type Entry,
} from './verdict.js'

/** The runner shows ten of each level. Three warnings are kept free for problems with the upload or the comment. */
const MOST = { fail: 10, warn: 7 }
const ROWS_OF_A_FILE = 10

export interface Annotation {
  level: 'fail' | 'warn'
  message: string
  title?: string
  file?: string
  startLine?: number
  startColumn?: number
  endColumn?: number
}

export function annotationsFor(report: Report): Annotation[] {
  return (['fail', 'warn'] as const).flatMap((level) => {
    // Each rule's first finding comes first, so that a flood of one hides no other.
    const all = withChangesByFile(findingsAt(report, level))
    const entries = [...new Set([...groupsOf(all).map(([first]) => first), ...all])]
    if (entries.length <= MOST[level]) return entries.map((entry) => annotate(level, entry))
    const shown = entries.slice(0, MOST[level] - 1).map((entry) => annotate(level, entry))
    const rest = entries.slice(shown.length)
    const message = `${rest.length} more are in the job summary and report.json:\n${rest.map(titleOf).join('\n')}`
    return [...shown, { level, message: clip(inertText(message), 3000) }]
  })
}

/** The rows of one file share one annotation, at the first of them. */
function withChangesByFile(entries: Entry[]): Entry[] {
  return [...groupBy(entries, (entry) => (isChange(entry) && entry.file) || entry).values()].flatMap(
    ([first, ...others]) => {
      if (!first || others.length === 0) return first ?? []
      const shown = [first, ...others].slice(0, ROWS_OF_A_FILE)
      const rest = others.length + 1 - shown.length
      const lines = [
        ...shown.map(({ message }) => clip(message, 200)),
        ...(rest > 0 ? [`and ${rest} more`] : []),
      ]
      return { ...first, message: lines.join('\n') }
    },
  )
}

function annotate(level: Annotation['level'], entry: Entry): Annotation {
  const place = placeOf(entry)
  const lines = [
    entry.message,
    unsaidSubject(entry) && `About ${unsaidSubject(entry)}`,
    place && `In ${place}`,
    entry.fix && `Fix: ${entry.fix}`,
  ]
  return {
    level,
    message: `${clip(inertText(lines.filter(Boolean).join('\n')), 3800)}\n${ruleLink(idOf(entry))}`,
    title: `headless-gate ${idOf(entry)}`,
    file: entry.file && logLine(entry.file),
    startLine: entry.line,
    // GitHub takes columns only within one line, and would show a longer range at its end.
    ...(entry.end_line === entry.line && { startColumn: entry.column, endColumn: entry.end_column }),
  }
}
