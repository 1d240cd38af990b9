import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { code } from '../base/phrases.js'
import { SetupError } from '../base/problem.js'
import type { Evidence } from '../gates/evidence.js'
import { GrowingFile } from '../stream/growing-file.js'
import { isAnswered, newRun, openTasks, type Run } from '../stream/run.js'
import { RecordedStream } from './recorded.js'
import type { Source } from './source.js'

const POLL_MS = 200
/** A task that ends wakes another turn at once, so a result is the last only after a pause. */
const SETTLE_MS = 1000

/** Follows a stream that is still being written, until its runs have ended or it has been silent for too long. */
export function followSource(
  name: string,
  sessionId: string | undefined,
  onChange: (soFar: Evidence) => void,
): Source {
  return async ({ config, evidence, sink, halted }) => {
    const file = new GrowingFile(path.resolve(config.directory, name))
    const patienceMs = config.policy.timeoutMinutes * 60_000
    let stream = new RecordedStream(name, sink, sessionId)
    let lastGrowth = Date.now()

    while (!halted.aborted) {
      if (file.wasReplaced()) stream = new RecordedStream(name, sink, sessionId)
      for (const line of file.newLines()) if (stream.add(line)) lastGrowth = Date.now()
      const { runs } = stream
      onChange({ ...evidence, runs })
      const silenceMs = Date.now() - lastGrowth
      const hasEnded =
        runs.length > 0 && runs.every(isFinished) && (sessionId !== undefined || !file.endsMidLine)
      if (hasEnded && silenceMs >= SETTLE_MS) return stream.finish(evidence)
      if (!hasEnded && silenceMs >= patienceMs) break
      await sleep(POLL_MS)
    }

    if (halted.aborted) {
      const runs = stream.runs.length > 0 ? stream.runs : [newRun(name)]
      evidence.runs.push(...runs.map((run): Run => ({ ...run, stop: 'cancelled' })))
    } else if (!file.exists) {
      throw new SetupError({
        title: `${code(name)} never appeared`,
        fix: 'Check the path, and that Claude Code was started.',
      })
    } else {
      stream.finish(evidence)
      const waiting = evidence.runs.filter((run) => !isFinished(run))
      for (const run of waiting.length > 0 ? waiting : evidence.runs)
        if (run.wasPromptSent !== false) run.stop = 'idle'
    }
  }
}

function isFinished(run: Run): boolean {
  return isAnswered(run) && openTasks(run).length === 0
}
