import { createReadStream, existsSync } from 'node:fs'
import { Fold } from '../stream/fold.js'
import { Ingest } from '../stream/ingest.js'
import { newRun, type Stop } from '../stream/run.js'
import type { Source } from './source.js'
import { meteredBeforeKill } from './spend-file.js'

/** Reads back our own transcript of a step that was killed. */
export function salvageSource(file: string, stop: Stop): Source {
  return async ({ config, host, facts, sink }) => {
    const fold = new Fold(newRun())
    facts.runs.push(fold.run)
    const ingest = new Ingest((line) => {
      fold.add(line.event)
      sink.add(line, undefined)
    })
    for await (const chunk of existsSync(file) ? createReadStream(file) : []) {
      ingest.push(chunk as Buffer)
      await sink.backlog()
    }
    ingest.end()
    Object.assign(fold.run, {
      stop,
      hasUncountedSpend: true,
      metered: meteredBeforeKill(host.spendFile),
      wasPromptSent: !config.terms.isCheck,
    })
    facts.wasLeftUnchecked = fold.run.answers === 0 || undefined
  }
}
