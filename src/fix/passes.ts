// Repairs and checks again until no repair is left, and keeps only those that caused no failure.
import type { JudgedFinding } from '../checks/judge/levels.js'
import { identityOf } from '../primitives/finding.js'
import { groupBy } from '../primitives/groups.js'
import { isInside } from '../project/folders.js'
import type { PlannedRepair } from './plan.js'
import { makeRepairs, type Pass, type Setback } from './writes.js'

/** One repair may uncover the next. Should two rules ever undo each other, this ends it. */
const MOST_PASSES = 25

export interface Checked {
  findings: JudgedFinding[]
  /** The harmless repairs of these findings. */
  planned: PlannedRepair[]
}

export interface Repairer {
  /** Checks the files as they now stand. */
  check(): Promise<Checked>
  /** Once this fires, the repairs that have not been checked yet are undone. */
  halted: AbortSignal
  accepts?(repair: PlannedRepair): boolean
}

export interface Repairs {
  made: PlannedRepair[]
  /** Each with the failure that it caused. */
  undone: { repair: PlannedRepair; failure: JudgedFinding }[]
  failed: Setback[]
  /** These were to be undone, and could not be. */
  stuck: Setback[]
}

export async function repairInPasses(repairer: Repairer): Promise<Repairs> {
  const { halted, accepts = () => true } = repairer
  const repairs: Repairs = { made: [], undone: [], failed: [], stuck: [] }
  const given = new Set<string>()
  const plan = ({ planned }: Checked): PlannedRepair[] =>
    planned.filter((repair) => !given.has(keyOf(repair)) && accepts(repair))
  let standing = await repairer.check()

  /** Tries these with all that they uncover. If that causes a failure, it tries each half alone. */
  const settle = async (keys: string[]): Promise<void> => {
    // Once someone else has changed a file, what the checks showed no longer holds.
    if (repairs.stuck.length > 0) return
    const open = groupBy(plan(standing), keyOf)
    const chosen = new Set(keys.filter((key) => open.has(key)))
    const isDue = (repair: PlannedRepair): boolean => chosen.has(keyOf(repair)) || !open.has(keyOf(repair))
    const passes: Pass[] = []
    const undo = (): Setback[] => (repairs.stuck = passes.toReversed().flatMap((pass) => pass.undo()))
    let checked = standing
    while (passes.length < MOST_PASSES && !halted.aborted) {
      const pass = makeRepairs(plan(checked).filter(isDue))
      for (const { repair } of pass.failed) given.add(keyOf(repair))
      repairs.failed = repairs.failed.concat(pass.failed)
      if (pass.made.length === 0) break
      passes.push(pass)
      checked = await repairer.check().catch((error: unknown) => {
        undo()
        throw error
      })
    }
    const made = passes.flatMap((pass) => pass.made)
    const failure = newFailure(standing.findings, checked.findings, made)
    if (!failure && !halted.aborted) {
      repairs.made = repairs.made.concat(made)
      standing = checked
      return
    }
    if (undo().length > 0 || !failure || halted.aborted) return
    if (chosen.size > 1) {
      const all = [...chosen]
      await settle(all.slice(0, all.length >> 1))
      return settle(all.slice(all.length >> 1))
    }
    for (const key of chosen) {
      given.add(key)
      for (const repair of open.get(key) ?? []) repairs.undone.push({ repair, failure })
    }
  }

  await settle(plan(standing).map(keyOf))
  return repairs
}

function keyOf({ finding: { rule, at, subject } }: PlannedRepair): string {
  return identityOf({ rule: rule.id, file: at?.file, subject })
}

/** A repair may change the subject and the path of a failure that was there before, so failures are counted. */
function newFailure(
  before: JudgedFinding[],
  after: JudgedFinding[],
  made: PlannedRepair[],
): JudgedFinding | undefined {
  const failuresOf = (findings: JudgedFinding[], moves: PlannedRepair[]): Map<string, JudgedFinding[]> =>
    groupBy(
      findings.filter(({ level, isIgnored }) => level === 'fail' && !isIgnored),
      ({ rule, at }) => identityOf({ rule: rule.id, file: at && pathAfter(moves, at.file) }),
    )
  const known = failuresOf(
    before,
    made.filter(({ kind }) => kind === 'move'),
  )
  for (const [key, failures] of failuresOf(after, [])) {
    const subjects = known.get(key)?.map(({ subject }) => subject) ?? []
    if (failures.length > subjects.length)
      return failures.find(({ subject }) => !subjects.includes(subject)) ?? failures[0]
  }
  return undefined
}

/** Where a file is once these repairs are made. */
export function pathAfter(repairs: PlannedRepair[], file: string): string {
  return repairs.reduce(
    (now, repair) =>
      repair.kind === 'move' && isInside(repair.file, now) ? repair.to + now.slice(repair.file.length) : now,
    file,
  )
}
