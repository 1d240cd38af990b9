// A turn is one answer of the model to the main agent. The CLI's `num_turns` counts each of an answer's tool calls.
import { subagentOf } from '../stream/decode-fork.js'
import type { Event } from '../stream/event.js'
import type { Run } from '../stream/run.js'
import { turnsTakenOf } from '../stream/totals.js'

interface Count {
  turns: number
  firstMessageId?: string
  lastMessageId?: string
}

export class TurnCounts {
  private readonly counts = new Map<Run, Count>()

  add(event: Event, run: Run): void {
    if (event.kind !== 'assistant' || subagentOf(event)) return
    const count = this.counts.get(run) ?? { turns: 0 }
    this.counts.set(run, count)
    if (!event.isFromModel) return
    const { messageId } = event
    if (messageId === undefined || messageId !== count.lastMessageId) count.turns++
    count.firstMessageId ??= messageId
    count.lastMessageId = messageId
  }

  /** Two copies of a stream count once. Where a recording shows no message, the CLI's figure is all that is known. */
  totalOf(runs: Run[]): number | undefined {
    const counted = new Map<unknown, number>()
    const sessions = new Set<unknown>()
    for (const run of runs) {
      const count = this.counts.get(run)
      if (!count) continue
      const key = run.sessionId ? `${run.sessionId} ${count.firstMessageId}` : run
      counted.set(key, Math.max(count.turns, counted.get(key) ?? 0))
      sessions.add(run.sessionId ?? run)
    }
    const reported = turnsTakenOf(runs.filter((run) => !sessions.has(run.sessionId ?? run)))
    return counted.size === 0 ? reported : [...counted.values()].reduce((a, b) => a + b, reported ?? 0)
  }
}
