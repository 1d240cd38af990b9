// What a reviewer reads in five seconds. The summary and the comment both start with it.
import type { Report } from '../../checks/report/report.js'
import { clip, count } from '../../primitives/phrases.js'
import { changeInContext, changeInFigures, changeInLoad, type Baseline } from './baseline.js'
import { changeHeadline, changesMarkdown, ignoreBlock } from './changes.js'
import { bar } from './charts.js'
import { codeBlock, codeSpan, folded, paragraphs, prose, table } from './markdown-text.js'
import {
  causeOf,
  caveats,
  figures,
  findingsAt,
  groupsOf,
  headline,
  ICONS,
  idOf,
  isChange,
  MANY,
  oldFindings,
  placeOf,
  ruleLink,
  titleOf,
  unsaidSubject,
  withAdviceOnce,
  type Entry,
} from './verdict.js'

const CAUSE_CHARACTERS = 1000
const ROW_CHARACTERS = 250
const MOST_ROWS = 15
/** A collapsed table of changes or of old findings may have one row for each this many bytes of the limit. */
const BYTES_FOR_A_ROW = 1500

export function lead(report: Report, baseline: Baseline | undefined, mostBytes: number): string {
  const [failures = [], warnings = []] = (['fail', 'warn'] as const).map((level) =>
    findingsAt(report, level).filter((entry) => !isChange(entry)),
  )
  const isRed = report.conclusion === 'failure'
  const facts = [
    report.origin?.label && `**${prose(report.origin.label)}**`,
    isRed && prose(figures(report)),
    budgetBar(report),
    changeInFigures(report, baseline),
    changeInContext(report, baseline),
  ]
  const change = changeHeadline(report)
  const icon = isRed
    ? ICONS.fail
    : change && !report.compared?.approval?.approved_by
      ? ICONS.warn
      : ICONS.pass
  const mostRows = Math.floor(mostBytes / BYTES_FOR_A_ROW)
  const failed = fitted(
    blocks('fail', failures, (entry) => failure(entry, failures.length === 1)),
    mostBytes,
  )
  const rest = [...blocks('warn', warnings, warning), ...alreadyThere(report, mostRows)]
  return paragraphs(
    `### ${icon} ${prose(headline(report))}`,
    facts.filter(Boolean).join(' · '),
    ...failed,
    // No flood of findings may push this out.
    changes(report, failures.length > 0 ? change : undefined, mostRows),
    ...fitted(rest, mostBytes - Buffer.byteLength(failed.join())),
    ...caveats(report).map((line) => `ℹ️ ${prose(line)}`),
    changeInLoad(report, baseline),
  )
}

/** Each is rendered only if there is room for it. */
function blocks(
  level: 'fail' | 'warn',
  entries: Entry[],
  single: (entry: Entry) => string,
): (() => string)[] {
  return groupsOf(entries).map(
    (group) => () =>
      group.length >= MANY ? many(level, group) : paragraphs(...withAdviceOnce(group).map(single)),
  )
}

/** `heading` is given where the summary's own heading is about a failure, and so does not mention the change. */
function changes(report: Report, heading: string | undefined, mostRows: number): string {
  const [failed] = findingsAt(report, 'fail').filter(isChange)
  // A reviewer needs no advice on a pull request that only warns.
  const advised = failed ?? (report.compared?.versions && findingsAt(report, 'warn').find(isChange))
  const { versions, approval } = report.compared ?? {}
  const advice =
    failed && !versions && !approval
      ? paragraphs(
          fixLine({
            ...failed,
            fix: 'Undo what is not meant. To accept the rest, add these lines to the step’s `with`, or set `approvers` so that a review does.',
          }),
          ignoreBlock(report),
        )
      : advised && fixLine(advised)
  return paragraphs(
    heading && `${failed ? ICONS.fail : ICONS.warn} **${prose(heading)}**`,
    changesMarkdown(report, mostRows, advice),
  )
}

function alreadyThere(report: Report, mostRows: number): (() => string)[] {
  const old = oldFindings(report)
  const rows = old.map((entry) => [clip(entry.message, ROW_CHARACTERS), placeOf(entry) ?? ''].map(prose))
  const label = `${count(old.length, 'finding')} already on ${clip(report.compared?.base?.name ?? '', 60).replace(/[^\w./-]/g, '?')}`
  return old.length > 0 ? [() => folded(label, table(['Finding', 'Place'], rows, mostRows))] : []
}

function budgetBar({
  total_cost_usd: cost,
  max_cost_usd: budget,
  prompt_sent: wasSent,
}: Report): string | undefined {
  if (cost === null || budget === null || !wasSent) return undefined
  return `\`${bar(cost / budget, 10)}\` ${Math.round((cost / budget) * 100)}% of budget`
}

/** If there is only one failure, the heading has given its title already. */
function failure(entry: Entry, isHeading: boolean): string {
  const cause = clip(causeOf(entry), CAUSE_CHARACTERS)
  const isBlock = cause.includes('\n')
  const place = placeOf(entry)
  const opening = [
    !isHeading && `${ICONS.fail} **${prose(titleOf(entry))}**`,
    place && prose(`In ${place}`),
    !isBlock && prose(cause),
  ]
  return paragraphs(
    opening.filter(Boolean).join(' · '),
    isBlock && codeBlock(cause),
    entry.fix && fixLine(entry),
  )
}

function warning(entry: Entry): string {
  const place = placeOf(entry)
  const message = prose(clip(entry.message, CAUSE_CHARACTERS))
  return `${ICONS.warn} ${message}${place ? ` · ${prose(place)}` : ''}${entry.fix ? `  \n${fixLine(entry)}` : ''}`
}

/** One row with a count. The rest is folded, each with its place and, where that differs, its fix. */
function many(level: 'fail' | 'warn', group: [Entry, ...Entry[]]): string {
  const [first] = group
  const hasOneFix = group.every(({ fix }) => fix === first.fix)
  const rows = group.map((entry) =>
    [clip(entry.message, ROW_CHARACTERS), placeOf(entry) ?? '', ...(hasOneFix ? [] : [entry.fix ?? ''])].map(
      prose,
    ),
  )
  return paragraphs(
    `${ICONS[level]} **${count(group.length, 'finding')}** like: ${prose(clip(first.message, ROW_CHARACTERS))}  \n${fixLine(first)}`,
    folded('Each of them', table(['Finding', 'Place', ...(hasOneFix ? [] : ['Fix'])], rows, MOST_ROWS)),
  )
}

function fixLine(entry: Entry): string {
  const about = unsaidSubject(entry)
  return `**Fix:** ${prose(entry.fix ?? '')} · [${codeSpan(idOf(entry))}](${ruleLink(idOf(entry))})${about ? ` ${prose(about)}` : ''}`
}

function fitted(entries: (() => string)[], mostBytes: number): string[] {
  const shown: string[] = []
  let bytes = 0
  for (const render of entries) {
    const text = render()
    bytes += Buffer.byteLength(text)
    if (bytes > mostBytes)
      return [...shown, `${entries.length - shown.length} more findings are in \`report.json\`.`]
    shown.push(text)
  }
  return shown
}
