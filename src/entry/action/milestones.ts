import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const POLL_MS = 100
/** Enough for a main step to stop the CLI, or to finish an upload that it has begun. */
const PATIENCE_MS = 60_000

export type Milestone = 'cancelled' | 'announced' | 'done' | 'post-started'

/**
 * How the main and the post step learn of each other. In a container a cancel never reaches the main step, so it runs on
 * after the runner has read its state. Each milestone is an empty file, which even a full disk has room for.
 */
export class Milestones {
  private readonly folder: string

  constructor(folder: string) {
    this.folder = folder
  }

  reach(milestone: Milestone): void {
    try {
      mkdirSync(this.folder, { recursive: true })
      writeFileSync(this.fileOf(milestone), '')
    } catch {
      // Unless the main step outlives a cancel, the runner's saved state tells the post step the same.
    }
  }

  has(milestone: Milestone): boolean {
    return existsSync(this.fileOf(milestone))
  }

  /** For the main step: fires once the post step has started. */
  postStarted(): AbortSignal {
    const controller = new AbortController()
    setInterval(() => this.has('post-started') && controller.abort(), POLL_MS).unref()
    return controller.signal
  }

  /** For the post step: asks a main step that still runs to stop, and waits until it has. */
  async stopMain(mainPid: number): Promise<void> {
    this.reach('post-started')
    const until = Date.now() + PATIENCE_MS
    while (isRunning(mainPid) && !this.has('announced') && !this.has('done') && Date.now() < until)
      await sleep(POLL_MS)
  }

  private fileOf(milestone: Milestone): string {
    return path.join(this.folder, `.${milestone}`)
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
