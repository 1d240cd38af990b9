// What a pull request or another version changes: the worst first, and one line when nothing does.
import type { ChangeReport } from '../../checks/report/changes.js'
import type { Report } from '../../checks/report/report.js'
import { approverNames, ignoreLineFor } from '../../checks/rules/change/wording.js'
import { groupBy } from '../../primitives/groups.js'
import { logLine } from '../../primitives/log-text.js'
import { clip, code, count, someOf } from '../../primitives/phrases.js'
import { codeBlock, codeSpan, folded, literal, paragraphs, prose, table } from './markdown-text.js'

/** Together these keep the open part to one screen, with a row for each kind of change. */
const ROWS_OF_A_LABEL = 3
const MOST_OPEN_ROWS = 12
const CELL_CHARACTERS = 240
const WIDEST_SUBJECT = 44
const MOST_IGNORE_LINES = 20

/** What a reviewer has to look at. An ignored widening stays in sight, after the others. */
function urgentChanges({ changes = [] }: Report): ChangeReport[] {
  const urgent = changes.filter(({ effect, stops_working }) => effect === 'widens' || stops_working)
  return urgent.toSorted((a, b) => Number(a.ignored ?? 0) - Number(b.ignored ?? 0))
}

export function changeHeadline(report: Report): string | undefined {
  const urgent = urgentChanges(report)
  const { base, versions, approval } = report.compared ?? {}
  if (urgent.length === 0) return undefined
  const isIgnored = urgent.every(({ ignored }) => ignored)
  if (!versions) {
    const verb = urgent.every(({ is_certain: isCertain }) => isCertain === false) ? 'may let' : 'lets'
    const effect = `${base?.is_of_pull_request ? 'pull request' : 'change'} ${verb} Claude Code do more`
    if (approval?.approved_by) return `Approved by ${code(approval.approved_by)}: this ${effect}`
    if (isIgnored) return `This ${effect}, which \`ignore\` accepts`
    return `This ${effect}${approval ? `, and waits for approval by ${approverNames(approval.approvers)}` : ''}`
  }
  const effects = [
    urgent.some(({ effect }) => effect === 'widens') && 'lets more through',
    urgent.some(({ stops_working }) => stops_working) && 'stops something that works',
  ]
  return `Claude Code ${versions.to} ${effects.filter(Boolean).join(', and ')}, compared with ${versions.from}`
}

/** `mostRows` bounds each folded table. */
export function changesMarkdown(report: Report, mostRows: number, advice?: string): string {
  const { open, closed } = split(urgentChanges(report))
  const rest = calmChanges(report)
  const rows = (changes: ChangeReport[]): string[][] =>
    changes.map((change) => [
      literal(labelOf(change)),
      [codeSpan(clip(change.subject, CELL_CHARACTERS)), prose(clip(change.detail ?? '', CELL_CHARACTERS))]
        .filter(Boolean)
        .join(' · '),
      prose(placeOf(change)),
    ])
  const tableOf = (changes: ChangeReport[], most: number): string =>
    table(['Change', 'What', 'Where'], rows(changes), most)
  return paragraphs(
    open.length > 0 && tableOf(open, MOST_OPEN_ROWS),
    closed.length > 0 && folded(`And ${closed.length} more: ${tally(closed)}`, tableOf(closed, mostRows)),
    advice,
    rest.length > 0 && folded(calmSummary(rest), tableOf(rest, mostRows)),
    ...comparisonNotes(report).map(prose),
  )
}

export function changeLines(report: Report, paint: (text: string) => string): string[] {
  const { open, closed } = split(urgentChanges(report))
  const rest = calmChanges(report)
  const shown = split(rest)
  const [labels, subjects] = (['label', 'subject'] as const).map((column) =>
    Math.min(
      WIDEST_SUBJECT,
      Math.max(
        ...[...open, ...shown.open].map(
          (change) => (column === 'label' ? labelOf(change) : change.subject).length,
        ),
      ),
    ),
  )
  const line = (change: ChangeReport): string => {
    const cells = [
      labelOf(change).padEnd(labels ?? 0),
      clip(change.subject, CELL_CHARACTERS).padEnd(subjects ?? 0),
      change.detail,
      placeOf(change),
    ]
    return logLine(`  ${cells.filter(Boolean).join('  ')}`)
      .replaceAll('`', '')
      .trimEnd()
  }
  const block = (heading: string, changes: ChangeReport[], more: ChangeReport[]): string[] =>
    changes.length === 0
      ? []
      : [
          heading,
          ...changes.map(line),
          ...(more.length > 0 ? [`  and ${more.length} more, in the report (--json): ${tally(more)}`] : []),
          '',
        ]
  return [
    ...block(paint(logLine(changeHeadline(report) ?? '')), open, closed),
    ...block(calmSummary(rest), shown.open, shown.closed),
    ...comparisonNotes(report).flatMap((note) => [logLine(note), '']),
  ]
}

/** That nothing changed, and what was not looked at. */
function comparisonNotes({ changes, compared }: Report): string[] {
  if (!compared) return []
  const { base, versions, not_compared: gaps, no_base: noBase, only_new: onlyNew } = compared
  const nothing = gaps.length > 0 ? 'As far as it was compared, nothing' : 'Nothing'
  const sides = versions
    ? `for this repository between Claude Code ${versions.from} and ${versions.to}`
    : `in what Claude Code may do, against ${code(base?.name ?? '')} at ${code(base?.commit.slice(0, 7) ?? '')}`
  return [
    noBase && `No base commit was compared${onlyNew ? ', so `only_new` excuses nothing' : ''}: ${noBase}.`,
    changes?.length === 0 && `${nothing} changes ${sides}.`,
    gaps.length > 0 && `Not compared: ${someOf(gaps, 5, '; ')}.`,
  ].filter((note) => typeof note === 'string')
}

function calmChanges(report: Report): ChangeReport[] {
  const urgent = new Set(urgentChanges(report))
  return (report.changes ?? []).filter((change) => !urgent.has(change))
}

/** The `ignore` that accepts every row which fails, ready to paste under the step's `with`. */
export function ignoreBlock(report: Report): string {
  const lines = urgentChanges(report).flatMap(({ subject, ignored }) =>
    ignored ? [] : `  ${ignoreLineFor(subject)}`,
  )
  return codeBlock(['ignore: |', ...[...new Set(lines)].slice(0, MOST_IGNORE_LINES)].join('\n'), 'yaml')
}

function labelOf({ label, ignored }: ChangeReport): string {
  return ignored ? `${label} (ignored)` : label
}

function calmSummary(changes: ChangeReport[]): string {
  const narrowing = changes.filter(({ effect }) => effect === 'narrows').length
  const instructions = changes.filter(({ kind }) => kind === 'instructions').length
  const others = changes.length - narrowing - instructions
  return [
    narrowing > 0 && count(narrowing, 'change that narrows', 'changes that narrow'),
    instructions > 0 && `${narrowing > 0 ? instructions : count(instructions, 'change')} to instructions`,
    others > 0 && (others < changes.length ? count(others, 'other') : count(others, 'neutral change')),
  ]
    .filter(Boolean)
    .join(', ')
}

/** Each label gets its first row before any gets a second, so that a flood of one hides no other. */
function split(changes: ChangeReport[]): Record<'open' | 'closed', ChangeReport[]> {
  // One call stands for the others that the same guard lets through.
  const leading = groupBy(changes, (change) =>
    change.kind === 'call' ? `${change.label} ${change.detail}` : change,
  )
  const groups = [
    ...groupBy(
      [...leading.values()].flatMap((same) => same.slice(0, 1)),
      labelOf,
    ).values(),
  ]
  const byRound = Array.from({ length: ROWS_OF_A_LABEL }, (_, round) =>
    groups.flatMap((group) => group[round] ?? []),
  )
  const chosen = new Set(
    changes.length <= MOST_OPEN_ROWS / 2 ? changes : byRound.flat().slice(0, MOST_OPEN_ROWS),
  )
  return {
    open: changes.filter((change) => chosen.has(change)),
    closed: changes.filter((change) => !chosen.has(change)),
  }
}

/** Labels are our own words. */
function tally(changes: ChangeReport[]): string {
  return [...groupBy(changes, ({ label }) => label)]
    .map(([label, { length }]) => `${label.toLowerCase()} (${length})`)
    .join(', ')
}

function placeOf({ file, line, is_base_line: isOld }: ChangeReport): string {
  return file ? `${isOld ? 'was ' : ''}${code(line ? `${file}:${line}` : file)}` : ''
}
