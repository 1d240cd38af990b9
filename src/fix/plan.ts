// Which repairs can be made as the files stand. Nothing is written here.
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import type { JudgedFinding } from '../checks/judge/levels.js'
import { groupBy } from '../primitives/groups.js'
import type { EditRepair, Repair, TextEdit } from '../primitives/repair.js'
import { isInside } from '../project/folders.js'
import { ownPath } from './bounds.js'

const BOM = '\uFEFF'

/** `text` is the whole file, with its BOM. */
export interface PlannedEdit {
  kind: 'edit'
  file: string
  description: string
  text: string
  edit: TextEdit
}

/** A repair with real paths. */
export type PlannedRepair = (PlannedEdit | Exclude<Repair, EditRepair>) & { finding: JudgedFinding }

export function planRepairs(findings: JudgedFinding[], checkout: string): PlannedRepair[] {
  const texts = new Map<string, string>()
  const planned = findings.flatMap((finding): PlannedRepair[] => {
    try {
      const repair = finding.repair && planOne(finding.repair, checkout, texts)
      return repair ? [{ ...repair, finding }] : []
    } catch {
      // A file that is gone, unreadable or no UTF-8 is left to its owner.
      return []
    }
  })
  const ignored = new Set(planned.filter(({ finding }) => finding.isIgnored).map(effectOf))
  const moves = planned.filter((repair) => repair.kind === 'move')
  // To choose between two files for one place, or two places for one file, would be a guess.
  const contested = new Set<PlannedRepair>(
    [...groupBy(moves, ({ to }) => to).values(), ...groupBy(moves, ({ file }) => file).values()]
      .filter((rivals) => new Set(rivals.map(effectOf)).size > 1)
      .flat(),
  )
  return planned.filter((repair) => !ignored.has(effectOf(repair)) && !contested.has(repair))
}

/** The same for two findings that one repair fixes, as when two hooks run one script. */
export function effectOf(repair: PlannedRepair): string {
  const detail = repair.kind === 'edit' ? repair.edit : repair.kind === 'move' && repair.to
  return JSON.stringify([repair.file, detail])
}

function planOne(
  repair: Repair,
  checkout: string,
  texts: Map<string, string>,
): PlannedEdit | Exclude<Repair, EditRepair> | undefined {
  const file = ownPath(checkout, repair.file)
  if (file === undefined) return undefined
  if (repair.kind === 'move') {
    const parent = ownPath(checkout, path.dirname(repair.to))
    const to = parent && path.join(parent, path.basename(repair.to))
    const isLink = lstatSync(repair.file).isSymbolicLink()
    return to && !isLink && !isInside(file, to) && isFree(to, file) ? { ...repair, file, to } : undefined
  }
  const stats = statSync(file)
  if (!stats.isFile()) return undefined
  if (repair.kind === 'run-bit')
    return process.platform === 'win32' || stats.mode & 0o100 ? undefined : { ...repair, file }
  const text =
    texts.get(file) ?? new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(file))
  texts.set(file, text)
  const edit = editAsSaved(repair, text)
  return edit && { kind: 'edit', file, description: repair.description, text, edit }
}

function editAsSaved(repair: EditRepair, text: string): TextEdit | undefined {
  const shift = text.startsWith(BOM) ? BOM.length : 0
  const edit = repair.edit(text.slice(shift))
  if (!edit) return undefined
  const needsCrlf =
    !edit.isVerbatim && edit.text.includes('\n') && text.includes('\r\n') && !/(?<!\r)\n/.test(text)
  const [start, end] = [edit.start + shift, edit.end + shift]
  const saved = needsCrlf ? edit.text.replace(/\r?\n/g, '\r\n') : edit.text
  return saved === text.slice(start, end) ? undefined : { start, end, text: saved }
}

/** Where case does not count, `SKILL.md` seems taken by the `skill.md` that is to get that name. */
export function isFree(to: string, file: string): boolean {
  if (!lstatSync(to, { throwIfNoEntry: false })) return true
  return to.toLowerCase() === file.toLowerCase() && !readdirSync(path.dirname(to)).includes(path.basename(to))
}

export function distinctRepairs(repairs: PlannedRepair[]): PlannedRepair[] {
  return [...new Map(repairs.map((repair) => [effectOf(repair), repair])).values()]
}
