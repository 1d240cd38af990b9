// The later turns that the model has scheduled and that have not begun.
import type { JsonObject } from '../../primitives/json.js'
import type { Event, ToolCall, ToolResult } from './event.js'
import type { Run } from './run.js'

/** A session has one wake-up, which each call of `ScheduleWakeup` replaces. The other keys are ids of cron jobs. */
const WAKEUP = 'wakeup'
const SCHEDULING_TOOLS = ['ScheduleWakeup', 'CronCreate', 'CronDelete']
/** The CLI looks for due turns every second, and only while it is idle. */
const LATENESS_MS = 15_000
const MOST_TURNS = 100

export interface ScheduledTurn {
  call: ToolCall
  /** Milliseconds since 1970. */
  dueAt?: number
  /** The number of results that the run had when it was scheduled. */
  afterResults: number
}

/** `claude -p` stays for this one, and for no cron job. */
export function wakeupOf({ scheduledTurns }: Run): ScheduledTurn | undefined {
  return scheduledTurns.get(WAKEUP)
}

/** How much longer the wake-up is worth waiting for. It is 0 where there is none. */
export function wakeupWaitMs(run: Run): number {
  const dueAt = wakeupOf(run)?.dueAt
  return dueAt ? Math.max(0, Math.max(dueAt, run.lastEventAt ?? 0) + LATENESS_MS - Date.now()) : 0
}

export class ScheduleTracker {
  private readonly run: Run
  private readonly open = new Map<string, { call: ToolCall; input: JsonObject }>()

  constructor(run: Run) {
    this.run = run
  }

  add(event: Event): void {
    const { scheduledTurns: turns } = this.run
    switch (event.kind) {
      case 'assistant':
        event.calls.forEach((call, index) => {
          if (SCHEDULING_TOOLS.includes(call.name) && this.open.size < MOST_TURNS)
            this.open.set(call.id, { call, input: event.inputs?.[index] ?? {} })
        })
        break
      case 'tool-results':
        for (const result of event.results) this.answer(result)
        break
      case 'wakeup':
        turns.delete(WAKEUP)
        break
      case 'init':
        // Older CLIs do not say what began a turn, and none says which cron job did.
        for (const [key, { dueAt = 0 }] of turns) if ((event.at ?? Infinity) >= dueAt) turns.delete(key)
    }
  }

  private answer({ id, error, dueAt, jobId }: ToolResult): void {
    const { scheduledTurns: turns, results } = this.run
    const { call, input = {} } = this.open.get(id) ?? {}
    this.open.delete(id)
    if (!call || error !== undefined) return
    const key = call.name === 'ScheduleWakeup' ? WAKEUP : jobId
    if (dueAt === 0 || input.stop === true) turns.delete(WAKEUP)
    else if (call.name === 'CronDelete') turns.delete(String(input.id))
    else if (key === WAKEUP || (key && turns.size < MOST_TURNS))
      turns.set(key, { call, dueAt, afterResults: results.length })
  }
}
