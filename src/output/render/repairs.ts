// What was repaired, and what can be.
import { hasPatch, type RepairReport, type RepairsReport } from '../../checks/report/repairs.js'
import { logLine } from '../../primitives/log-text.js'
import { clip, count } from '../../primitives/phrases.js'
import { codeBlock, codeSpan, folded, paragraphs, prose } from './markdown-text.js'

const MOST_LISTED = 50
const MOST_IN_SUMMARY = 20
const PATCH_CHARACTERS = 50_000

const SETBACKS: Partial<Record<RepairReport['status'], string>> = {
  undone: 'was undone',
  offered: 'is not in the patch',
  made: 'did not pass a check, and could not be undone. Review it',
}

export function repairLines(repairs: RepairsReport | undefined): string[] {
  if (!repairs) return []
  const section = (heading: string, changes: RepairReport[]): string[] =>
    changes.length === 0
      ? []
      : [
          '',
          heading,
          ...changes.slice(0, MOST_LISTED).map((each) => logLine(`  ${placeOf(each)}  ${wordsOf(each)}`)),
          ...(changes.length > MOST_LISTED
            ? [`  ${changes.length - MOST_LISTED} more are in the report (--json).`]
            : []),
        ]
  const made = repairs.changes.filter(({ status }) => status === 'made')
  return [
    ...section(`Made ${count(made.length, 'repair')}:`, made),
    ...section('Not repaired:', repairs.changes.filter(wasNotMade)),
    ...(repairs.repairable > 0 ? ['', offer(repairs)] : []),
  ]
}

export function repairsMarkdown(repairs: RepairsReport | undefined, patch: string | undefined): string {
  if (!repairs) return ''
  const remarks = repairs.changes
    .filter(({ reason }) => reason)
    .slice(0, MOST_IN_SUMMARY)
    .map((each) => `- ${codeSpan(placeOf(each))}: ${prose(wordsOf(each))}`)
  const inPatch = repairs.changes.filter(({ status }) => status === 'in_patch')
  return paragraphs(
    repairs.repairable > 0 && `🔧 ${offer(repairs)}`,
    remarks.join('\n'),
    patch &&
      folded(
        `The patch, with ${count(inPatch.length, 'repair')}`,
        paragraphs(
          codeBlock(clip(patch.replaceAll('\r\n', '\n').replace(/\n$/, ''), PATCH_CHARACTERS), 'diff'),
          patch.length > PATCH_CHARACTERS && 'Cut here; all of it is in `repairs.patch`.',
        ),
      ),
  )
}

function offer(repairs: RepairsReport): string {
  const orPatch = hasPatch(repairs)
    ? ', or `git apply repairs.patch` with the file from the artifact or the output `patch_file`'
    : ''
  return `${count(repairs.repairable, 'finding')} can be repaired: run \`headless-gate check --fix\`${orPatch}.`
}

function wasNotMade({ status }: RepairReport): boolean {
  return status === 'undone' || status === 'not_made'
}

function placeOf({ file, line }: RepairReport): string {
  return line ? `${file}:${line}` : file
}

function wordsOf({ status, description, reason }: RepairReport): string {
  if (!reason) return clip(description, 300)

  return `The repair “${clip(description, 300)}” ${SETBACKS[status] ?? 'failed'}: ${clip(reason, 500).replace(/\.?$/, '.')}`
}
