import { readFileSync, statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { DebugLog } from './debug-log.js'
import type { CliProcess } from './process.js'

const PATIENCE_MS = 10_000
const POLL_MS = 2

/** One process's part of the debug file. Make it before the process starts: the user's file may hold earlier runs. */
export class DebugFile {
  private readonly file: string
  private readonly start: number

  constructor(file: string) {
    this.file = file
    this.start = this.size()
  }

  /**
   * The CLI appends in the background, so the file lags its answers. It also logs the type of a message that
   * it does not know: once ours shows, so has all that was logged before.
   */
  async read(cli: Pick<CliProcess, 'send' | 'acceptsInput'>, patienceMs = PATIENCE_MS): Promise<DebugLog> {
    if (this.size() === 0) return new DebugLog('', false)
    const mark = `headless-gate-mark-${Date.now()}`
    cli.send({ type: mark })
    const deadline = Date.now() + patienceMs
    for (;;) {
      await sleep(POLL_MS)
      const text = readFileSync(this.file).toString('utf8', this.start)
      const isComplete = text.includes(mark)
      if (isComplete || !cli.acceptsInput || Date.now() > deadline) return new DebugLog(text, isComplete)
    }
  }

  private size(): number {
    return statSync(this.file, { throwIfNoEntry: false })?.size ?? 0
  }
}
