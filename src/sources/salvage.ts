import { createReadStream, existsSync } from 'node:fs'
import { decodeLine } from '../stream/decode.js'
import { Fold } from '../stream/fold.js'
import { readRecording } from '../stream/recording.js'
import { newRun } from '../stream/run.js'
import type { Source } from './source.js'

/** Reads back our own transcript of a step that was killed. */
export function salvageSource(file: string): Source {
  return async ({ evidence, sink }) => {
    const fold = new Fold(newRun())
    evidence.runs.push(fold.run)
    const add = (line: string): void => {
      const event = decodeLine(line)
      fold.add(event)
      sink.add(Buffer.from(line), event, undefined)
    }
    if (existsSync(file)) await readRecording(createReadStream(file), add, sink.backlog)
    Object.assign(fold.run, {
      stop: 'cancelled',
      hasUncountedSpend: true,
      wasPromptSent: evidence.policy.mode !== 'check',
    })
  }
}
