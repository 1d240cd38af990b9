// Makes one pass of repairs on the disk, in such a way that it can be undone.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { reasonOf } from '../primitives/errors.js'
import { groupBy } from '../primitives/groups.js'
import { distinctRepairs, isFree, type PlannedEdit, type PlannedRepair } from './plan.js'

type Undo = () => void

export interface Setback {
  repair: PlannedRepair
  reason: string
}

export interface Pass {
  made: PlannedRepair[]
  failed: Setback[]
  /** Gives the repairs that stay, since their file was changed meanwhile. */
  undo(): Setback[]
}

/** A repair that clashes with an earlier one is left out, and the next check finds it again. */
export function makeRepairs(repairs: PlannedRepair[]): Pass {
  const undos: (() => Setback[])[] = []
  const pass: Pass = { made: [], failed: [], undo: () => undos.toReversed().flatMap((undo) => undo()) }
  const attempt = (group: PlannedRepair[], write: () => Undo): void => {
    const failed = setbacksOf(group, () => {
      const undo = write()
      undos.push(() => setbacksOf(group, undo))
      pass.made = pass.made.concat(group)
    })
    pass.failed = pass.failed.concat(failed)
  }
  const distinct = withoutOverlaps(distinctRepairs(repairs))
  const edits = distinct.filter((repair) => repair.kind === 'edit')
  for (const [file, own] of groupBy(edits, (repair) => repair.file))
    attempt(own, () => replaceText(file, own[0]?.text ?? '', edited(own)))
  for (const repair of distinct)
    if (repair.kind === 'run-bit') attempt([repair], () => setRunBit(repair.file))
  // Moves come last, since the other repairs name files by their old paths.
  for (const repair of distinct)
    if (repair.kind === 'move' && fs.existsSync(repair.file) && isFree(repair.to, repair.file))
      attempt([repair], () => move(repair.file, repair.to))
  return pass
}

function setbacksOf(group: PlannedRepair[], write: () => void): Setback[] {
  try {
    write()
    return []
  } catch (error) {
    return group.map((repair) => ({ repair, reason: reasonOf(error) }))
  }
}

/** The edits of one file come in the order of its text. */
export function withoutOverlaps(repairs: PlannedRepair[]): PlannedRepair[] {
  const ends = new Map<string, number>()
  const edits = repairs.filter((repair) => repair.kind === 'edit').sort((a, b) => a.edit.start - b.edit.start)
  return [
    ...edits.filter(({ file, edit }) => edit.start > (ends.get(file) ?? -1) && ends.set(file, edit.end)),
    ...repairs.filter(({ kind }) => kind !== 'edit'),
  ]
}

/** `edits` are of one file, and come from `withoutOverlaps`. */
export function edited(edits: PlannedEdit[]): string {
  const text = edits[0]?.text ?? ''
  const ends = [0, ...edits.map(({ edit }) => edit.end)]
  const parts = edits.map(({ edit }, index) => text.slice(ends[index], edit.start) + edit.text)
  return parts.join('') + text.slice(ends.at(-1))
}

/** A reader sees the old text or the new one, never a part. */
function replaceText(file: string, before: string, after: string): Undo {
  if (fs.readFileSync(file, 'utf8') !== before) throw new Error(`${file} was changed meanwhile`)
  fs.accessSync(file, fs.constants.W_OK)
  const { mode, uid, gid } = fs.statSync(file)
  const draft = path.join(path.dirname(file), `.${randomUUID()}.tmp`)
  try {
    fs.writeFileSync(draft, after, { flag: 'wx', mode, flush: true })
    // In a container we may be root in a checkout that is not.
    if (process.getuid?.() === 0) fs.chownSync(draft, uid, gid)
    fs.chmodSync(draft, mode)
    fs.renameSync(draft, file)
  } finally {
    fs.rmSync(draft, { force: true })
  }
  return () => void replaceText(file, after, before)
}

/** Whoever may read the file may then run it. */
function setRunBit(file: string): Undo {
  const { mode } = fs.statSync(file)
  fs.chmodSync(file, mode | ((mode & 0o444) >> 2))
  return () => fs.chmodSync(file, mode)
}

function move(from: string, to: string): Undo {
  if (!isFree(to, from)) throw new Error(`${to} exists`)
  fs.mkdirSync(path.dirname(to), { recursive: true })
  fs.renameSync(from, to)
  // Git drops emptied folders too. This ends at the folder that holds both paths, if not sooner.
  for (let folder = path.dirname(from); fs.readdirSync(folder).length === 0; folder = path.dirname(folder))
    fs.rmdirSync(folder)
  return () => void move(to, from)
}
