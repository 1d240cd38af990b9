// inputs → Config → source → Run → gates → Report. Publishing is the caller's.
import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { problemsOf } from './base/problem.js'
import type { Config } from './config/config.js'
import type { Evidence } from './gates/evidence.js'
import { judge } from './judge.js'
import type { Redactor } from './redact/redactor.js'
import { buildReport } from './report/build.js'
import type { Report } from './report/report.js'
import { openSink } from './sink.js'
import { liveSource } from './sources/live.js'
import type { Host, Source, SourceContext } from './sources/source.js'

export interface Files {
  stream: string
  execution: string
  report: string
}

export interface Job {
  config: Config
  host: Host
  redactor: Redactor
  /** Without one, nothing is kept. */
  outputFolder?: string
  origin?: Promise<Report['origin']>
  /** Replaces the mode's own source, and keeps its own time. */
  source?: Source
}

export function filesIn(folder: string): Files {
  return {
    stream: path.join(folder, 'stream.jsonl'),
    execution: path.join(folder, 'execution.json'),
    report: path.join(folder, 'report.json'),
  }
}

/** Gives a report on every outcome. */
export async function runPipeline({
  config,
  host,
  redactor,
  outputFolder,
  origin,
  source,
}: Job): Promise<Report> {
  const { inputs, launch, policy, workspace } = config
  const startedAt = Date.now()
  const evidence: Evidence = { policy, problems: [...config.problems], runs: [] }
  const notes = launch?.projectNote ? [launch.projectNote] : []
  const files = outputFolder === undefined ? undefined : filesIn(outputFolder)
  if (outputFolder !== undefined) mkdirSync(outputFolder, { recursive: true })
  const sink = openSink(host, redactor, {
    transcript: files && { streamFile: files.stream, executionFile: files.execution, isForeign: !launch },
    showsProgress: launch !== undefined || inputs.stream_file.includes('-'),
    showsFullOutput: inputs.show_full_output,
  })

  const halt = new AbortController()
  const deadline = source
    ? undefined
    : setTimeout(() => halt.abort('deadline'), policy.timeoutMinutes * 60_000)
  host.cancelled.addEventListener('abort', () => halt.abort('cancelled'))
  if (host.cancelled.aborted) halt.abort('cancelled')
  try {
    notes.forEach(sink.log)
    if (evidence.problems.length === 0)
      await (source ?? modeSource)({ config, host, redactor, sink, evidence, halted: halt.signal })
  } catch (error) {
    evidence.problems.push(...problemsOf(error))
  }
  clearTimeout(deadline)
  await sink.close().catch((error: unknown) => evidence.problems.push(...problemsOf(error)))

  const elapsedMs = launch ? Date.now() - startedAt : undefined
  const report = buildReport(evidence, judge(evidence), {
    workspace,
    redactor,
    notes,
    origin: await origin,
    elapsedMs,
  })
  if (files) writeFileSync(files.report, `${JSON.stringify(report, null, 2)}\n`)
  return report
}

async function modeSource(context: SourceContext): Promise<void> {
  const { launch } = context.config
  if (launch) return liveSource(context, launch)
  const { replaySource } = await import('./sources/replay.js')
  return replaySource(context)
}
