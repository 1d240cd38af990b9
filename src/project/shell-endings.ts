// The ways in which a piece of shell can end, as seen from the commands that are asked about.

/** What became of those commands, in the order in which they ran. */
export type CommandStatus = 'skipped' | 'succeeded' | 'failed' | 'failed-after-success'

export interface Ending {
  /** Its status is 0. */
  isOk: boolean
  commandStatus: CommandStatus
  /** What follows it does not run. */
  jump?: 'exit' | 'break' | 'continue'
}

export const OK: Ending = { isOk: true, commandStatus: 'skipped' }
export const NOT_OK: Ending = { isOk: false, commandStatus: 'skipped' }
export const EITHER = [OK, NOT_OK]

/** `next` runs after `first`: always, or only where that ended with the status `onlyIfOk`. */
export function followedBy(first: Ending[], next: Ending[], onlyIfOk?: boolean): Ending[] {
  return distinct(
    first.flatMap((earlier) =>
      earlier.jump || (onlyIfOk !== undefined && earlier.isOk !== onlyIfOk)
        ? earlier
        : next.map((later) => ({
            ...later,
            commandStatus: statusAfter(earlier.commandStatus, later.commandStatus),
          })),
    ),
  )
}

export function branch(test: Ending[], ifOk: Ending[], otherwise: Ending[]): Ending[] {
  const [passed = [], refused = []] = [true, false].map((status) =>
    test.filter(({ isOk }) => isOk === status),
  )
  return distinct([...followedBy(passed, ifOk), ...followedBy(refused, otherwise)])
}

/** Any number of rounds but none. A third round can end in no way that two cannot. */
export function repeated(round: Ending[]): Ending[] {
  const once = withoutJump(round, 'continue')
  return distinct([...once, ...followedBy(once, once)])
}

export function withoutJump(endings: Ending[], only?: Ending['jump']): Ending[] {
  return endings.map((ending) => (!only || ending.jump === only ? { ...ending, jump: undefined } : ending))
}

/** A pipeline has its last command's status, or under `pipefail` fails with any of them. */
export function piped(first: Ending[], last: Ending[], isPipefail: boolean): Ending[] {
  return distinct(
    first.flatMap((earlier) =>
      last.map((later) => ({
        isOk: later.isOk && (earlier.isOk || !isPipefail),
        commandStatus: statusAfter(earlier.commandStatus, later.commandStatus),
      })),
    ),
  )
}

function statusAfter(earlier: CommandStatus, later: CommandStatus): CommandStatus {
  if (later === 'skipped') return earlier
  return later === 'failed' && earlier !== 'skipped' && earlier !== 'failed' ? 'failed-after-success' : later
}

function distinct(endings: Ending[]): Ending[] {
  const isSame = (a: Ending, b: Ending): boolean =>
    a.isOk === b.isOk && a.commandStatus === b.commandStatus && a.jump === b.jump
  return endings.filter((each, index) => endings.findIndex((other) => isSame(each, other)) === index)
}
