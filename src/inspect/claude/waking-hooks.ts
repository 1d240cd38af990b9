import type { Repo } from '../../project/component-set.js'
import type { Event } from '../../transcript/stream/event.js'

/** The CLI streams the hooks of these events unasked. */
const ALWAYS_STREAMED = ['SessionStart', 'Setup']

/**
 * A hook with `asyncRewake` can start another turn when it ends. Bare `claude -p` waits for it. A CLI with an open
 * input does not, and drops that turn once the input closes. So a run streams its hooks, and this follows them.
 */
export class WakingHooks {
  static readonly FLAG = '--include-hook-events'

  private readonly isFlagGiven: boolean
  /** The event of each hook that runs, by the id of that run. */
  private readonly running = new Map<string, string>()

  constructor(givenArgs: string[]) {
    this.isFlagGiven = givenArgs.includes(WakingHooks.FLAG)
  }

  /** Returns false for an event that only our flag brought, which is no part of the run. */
  add({ hookRun }: Event): boolean {
    if (!hookRun) return true
    if (hookRun.hasEnded) this.running.delete(hookRun.id)
    else this.running.set(hookRun.id, hookRun.event)
    return this.isFlagGiven || ALWAYS_STREAMED.includes(hookRun.event)
  }

  /** The stream names only a hook's event, so any hook of such an event counts. */
  mayWake(loaded: Repo['componentSets']): boolean {
    if (this.running.size === 0) return false
    const events = [...this.running.values()]
    return loaded.some(({ hooks }) =>
      hooks.some(({ entry, event }) => entry.asyncRewake === true && events.includes(event)),
    )
  }
}
