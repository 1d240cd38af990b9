import { within } from '../../primitives/waiting.js'
import type { RunBuilder } from '../../transcript/stream/run-builder.js'
import { isAnswered, openTasks, type Run, type Stop } from '../../transcript/stream/run.js'
import { wakeupOf, wakeupWaitMs } from '../../transcript/stream/scheduled-turns.js'
import { askUsage } from './probe.js'
import type { Session } from './session.js'

/** An answer's cost is booked just after its last event. */
const METER_DELAY_MS = 200
/** A finished task wakes the next turn within milliseconds. */
const WAKE_GRACE_MS = 1000
const LINGER_MS = 10_000
/** The steps of a stop add up to under five of the 7.5 seconds that a cancelled step has. */
const STOP_STEP_MS = 1000

export interface Conditions {
  reasonToStop(): Stop | undefined
  /** A hook that may start another turn is still running. */
  awaitsHook?(): boolean
  /** In milliseconds since 1970. A turn that is due after it is not waited for. */
  deadlineAt?: number
}

/** Decides when the CLI's input closes and when the CLI is ended. */
export class Supervisor {
  private readonly session: Session
  private readonly runBuilder: RunBuilder
  private readonly run: Run
  private readonly conditions: Conditions
  private readonly timers: Partial<Record<'meter' | 'close' | 'linger' | 'wakeup', NodeJS.Timeout>> = {}
  private resultsSeen = 0
  private isOver = false
  private canMeter = true

  constructor(session: Session, runBuilder: RunBuilder, conditions: Conditions) {
    this.session = session
    this.runBuilder = runBuilder
    this.run = runBuilder.run
    this.conditions = conditions
    void session.ended.then(() => {
      this.isOver = true
      Object.values(this.timers).forEach(clearTimeout)
    })
  }

  /** Call when the run has changed. */
  review(): void {
    const { run } = this
    if (run.stop || this.isOver || !run.wasPromptSent) return
    const tasks = openTasks(run)
    const isIdle = isAnswered(run)
    const awaitsTurn = this.awaitsTurn()
    const isDone = isIdle && tasks.length === 0 && !awaitsTurn
    const reason = isDone ? undefined : this.conditions.reasonToStop()
    if (reason) return void this.stop(reason)

    // Only an open input lets us ask for the cost, which no result reports while background agents spend.
    const isNewResult = run.results.length > this.resultsSeen
    this.resultsSeen = run.results.length
    this.keepTimer(
      'meter',
      this.canMeter && run.hasUncountedSpend,
      METER_DELAY_MS,
      () => void this.meter().then(() => this.review()),
    )
    // Once its input is closed, the CLI drops a turn that is yet to come. The turn that a task wakes may bring it forward.
    const needsInput = awaitsTurn || tasks.some((task) => task.isAgent || wakeupOf(run))
    const mayClose = isIdle && !needsInput && this.session.process.acceptsInput
    this.keepTimer('close', mayClose, isNewResult ? 0 : WAKE_GRACE_MS, () => void this.closeInput())
    this.keepTimer('linger', isDone, LINGER_MS, () => void this.stop('lingering'))
    const waitMs = this.wakeupWaitMs()
    this.keepTimer('wakeup', isIdle && waitMs > 0, waitMs, () => this.review())
  }

  /** Ends a CLI that was never given the prompt. */
  dismiss(): void {
    this.session.process.endInput()
    this.keepTimer('linger', !this.isOver, LINGER_MS, () => void this.stop('lingering'))
  }

  /** Records why, then asks ever less politely. An interrupt makes the CLI report its cost; a signal may not. */
  async stop(reason: Stop): Promise<void> {
    const { run, session } = this
    if (run.stop || this.isOver) return
    const wasDone = isAnswered(run) && openTasks(run).length === 0 && !this.awaitsTurn()
    if (openTasks(run).some(({ isAgent }) => isAgent)) run.mayHaveCutAnswer = true
    run.stop = reason === 'deadline' && wasDone ? 'lingering' : reason
    Object.values(this.timers).forEach(clearTimeout)
    if (!session.process.acceptsInput) session.process.signal('interrupt')
    else if (run.wasPromptSent)
      await within(
        STOP_STEP_MS,
        session.request('interrupt').then(() => this.meter()),
      )
    session.process.endInput()
    for (const how of ['terminate', 'kill'] as const) {
      if (await within(STOP_STEP_MS, session.ended)) return
      session.process.signal(how)
    }
  }

  private awaitsTurn(): boolean {
    return this.wakeupWaitMs() > 0 || this.conditions.awaitsHook?.() === true
  }

  private wakeupWaitMs(): number {
    const { deadlineAt = Infinity } = this.conditions
    return (wakeupOf(this.run)?.dueAt ?? 0) < deadlineAt ? wakeupWaitMs(this.run) : 0
  }

  private async meter(): Promise<void> {
    const { answers } = this.run
    const usage = await askUsage(this.session)
    if (usage) this.runBuilder.addUsage(usage, answers)
    else this.canMeter = false
  }

  private async closeInput(): Promise<void> {
    if (this.run.hasUncountedSpend) await within(STOP_STEP_MS, this.meter())
    if (this.run.stop) return
    // An answer that came meanwhile has opened a turn, whose cost can be asked for only through the input.
    if (isAnswered(this.run) && !this.awaitsTurn()) this.session.process.endInput()
  }

  /** Keeps a timer running for as long as its condition holds. */
  private keepTimer(name: keyof Supervisor['timers'], holds: boolean, ms: number, action: () => void): void {
    if (holds) {
      this.timers[name] ??= setTimeout(() => {
        this.timers[name] = undefined
        action()
      }, ms)
    } else {
      clearTimeout(this.timers[name])
      this.timers[name] = undefined
    }
  }
}
