import { duration } from '../../primitives/phrases.js'
import type { Event } from '../../transcript/stream/event.js'
import type { Run } from '../../transcript/stream/run.js'
import { wakeupOf } from '../../transcript/stream/scheduled-turns.js'

/** The live log's lines for one event. Partial messages give none, so nothing is printed twice. */
export function progressLines(event: Event, run: Run): string[] {
  const speaker = (): string =>
    event.parent ? `[${run.tasks.get(event.parent)?.description ?? 'subagent'}] ` : ''
  switch (event.kind) {
    case 'assistant':
      return event.calls.map(({ name, subject }) => `→ ${speaker()}${name} ${subject ?? ''}`.trimEnd())
    case 'retry': {
      const { cause, status, attempt = '?', maxAttempts = '?', waitMs } = event.retry
      const wait = waitMs === undefined ? '' : `, waiting ${duration(waitMs)}`
      return [
        `↻ ${speaker()}API retry ${attempt} of ${maxAttempts}: ${cause}${status ? ` (${status})` : ''}${wait}`,
      ]
    }
    case 'fallback':
      return [`↻ Falling back to ${event.to ?? 'another model'}`]
    case 'denial':
      return [`✗ ${event.call.name} was denied`]
    case 'result': {
      const dueAt = wakeupOf(run)?.dueAt
      return dueAt ? [`↻ The model scheduled its next turn for ${new Date(dueAt).toUTCString()}`] : []
    }
    default:
      return []
  }
}
