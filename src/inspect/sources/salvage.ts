import { createReadStream, existsSync } from 'node:fs'
import { Ingest } from '../../transcript/stream/ingest.js'
import { RunBuilder } from '../../transcript/stream/run-builder.js'
import { newRun, type Stop } from '../../transcript/stream/run.js'
import type { Source } from './source.js'
import { meteredBeforeKill } from './spend-file.js'

/** Reads back our own transcript of a step that was killed. */
export function salvageSource(file: string, stop: Stop): Source {
  return async ({ config, host, facts, sink }) => {
    const runBuilder = new RunBuilder(newRun(), config.policy.requiredCalls)
    facts.runs.push(runBuilder.run)
    const ingest = new Ingest((line) => {
      runBuilder.add(line.event)
      sink.add(line, undefined)
    })
    for await (const chunk of existsSync(file) ? createReadStream(file) : []) {
      ingest.push(chunk as Buffer)
      await sink.backlog()
    }
    ingest.end()
    Object.assign(runBuilder.run, {
      stop,
      hasUncountedSpend: true,
      metered: meteredBeforeKill(host.spendFile),
      wasPromptSent: !config.verdictOptions.isCheck,
    })
    facts.wasLeftUnchecked = runBuilder.run.answers === 0 || undefined
  }
}
