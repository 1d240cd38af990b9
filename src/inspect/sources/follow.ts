import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { StepFacts } from '../../checks/facts/facts.js'
import { SetupError } from '../../primitives/errors.js'
import { code } from '../../primitives/phrases.js'
import { GrowingFile } from '../../transcript/stream/growing-file.js'
import { BinaryStream } from '../../transcript/stream/line.js'
import { isAnswered, newRun, openTasks, type Run } from '../../transcript/stream/run.js'
import { wakeupWaitMs } from '../../transcript/stream/scheduled-turns.js'
import { expectRecordings, RecordedStream } from './recorded.js'
import type { Source } from './source.js'

const POLL_MS = 200
/** A task that ends wakes another turn at once, so a result is the last only after a pause. */
const SETTLE_MS = 1000

/** Follows a stream that is still being written, until its runs have ended or it has been silent for too long. */
export function followSource(
  name: string,
  sessionId: string | undefined,
  onChange: (soFar: StepFacts) => void,
): Source {
  return async ({ config, facts, sink, halted }) => {
    expectRecordings(facts)
    const file = new GrowingFile(path.resolve(config.directory, name))
    const patienceMs = config.policy.timeoutMinutes * 60_000
    let stream = new RecordedStream(name, { config, sink }, sessionId)
    let lastGrowth = Date.now()

    while (!halted.aborted) {
      if (file.wasReplaced()) stream = new RecordedStream(name, { config, sink }, sessionId)
      const { linesRead } = stream
      try {
        for (const chunk of file.newChunks()) {
          stream.ingest.push(chunk)
          await sink.backlog()
        }
      } catch (error) {
        if (!(error instanceof BinaryStream)) throw error
        return void facts.recordings?.push({ name, obstacle: 'binary' })
      }
      stream.ingest.settle()
      if (stream.linesRead > linesRead) lastGrowth = Date.now()
      const { runs } = stream
      onChange({ ...facts, runs })
      const silenceMs = Date.now() - lastGrowth
      const hasEnded =
        runs.length > 0 && runs.every(isFinished) && (sessionId !== undefined || !stream.ingest.isMidEvent)
      if (hasEnded && silenceMs >= SETTLE_MS) return stream.finish(facts)
      if (!hasEnded && silenceMs >= patienceMs) break
      await sleep(POLL_MS)
    }

    if (halted.aborted) {
      const runs = stream.runs.length > 0 ? stream.runs : [newRun(name)]
      facts.runs.push(...runs.map((run): Run => ({ ...run, stop: 'cancelled' })))
    } else if (!file.exists) {
      throw new SetupError('input', {
        title: `${code(name)} never appeared`,
        fix: 'Check the path, and that Claude Code was started.',
      })
    } else {
      stream.finish(facts)
      const waiting = facts.runs.filter((run) => !isFinished(run))
      for (const run of waiting.length > 0 ? waiting : facts.runs)
        if (run.wasPromptSent !== false) run.stop = 'idle'
    }
  }
}

function isFinished(run: Run): boolean {
  return isAnswered(run) && openTasks(run).length === 0 && wakeupWaitMs(run) === 0
}
