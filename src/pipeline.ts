// inputs → Config → source → facts → judge → Report. Publishing is the caller's.
import { mkdirSync } from 'node:fs'
import { devNull } from 'node:os'
import path from 'node:path'
import type { ReportFiles } from './conclusion.js'
import { hasCap } from './config/caps.js'
import type { Config } from './config/config.js'
import type { StepFacts } from './facts/facts.js'
import { checkOutputs } from './facts/output-check.js'
import { redactedOutputs } from './facts/redacted-outputs.js'
import type { Redactor } from './redact/redactor.js'
import type { Report } from './report/report.js'
import { openSink } from './sink.js'
import { liveSource } from './sources/live.js'
import type { Host, Source, SourceContext } from './sources/source.js'
import { holdFiles } from './stored-files.js'
import type { Story } from './story/story.js'
import { StoryBuilder } from './story/builder.js'

export interface Files extends ReportFiles {
  stream: string
  execution: string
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
  /** Nobody will read the story, so no line needs redacting. */
  isVerdictOnly?: boolean
  onStory?(story: Story, report: Report): void
}

export function filesIn(folder: string): Files {
  return {
    stream: path.join(folder, 'stream.jsonl'),
    execution: path.join(folder, 'execution.json'),
    report: path.join(folder, 'report.json'),
    sarif: path.join(folder, 'findings.sarif'),
    page: path.join(folder, 'transcript.html'),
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
  isVerdictOnly,
  onStory,
}: Job): Promise<Report> {
  const { inputs, launch, policy, workspace, unusedInputs } = config
  const startedAt = Date.now()
  const facts: StepFacts = { policy, errors: [...config.errors], runs: [], lacks: {}, unusedInputs }
  const notes = launch?.projectNote ? [launch.projectNote] : []
  const files = outputFolder === undefined ? undefined : filesIn(outputFolder)
  if (outputFolder !== undefined) mkdirSync(outputFolder, { recursive: true })
  const storyBuilder = new StoryBuilder(redactor, { workspace, keepsPrompt: inputs.keep_prompt })
  const { stream: streamFile = devNull, execution: executionFile = devNull } = files ?? {}
  const sink = openSink(host, redactor, {
    transcript: isVerdictOnly ? undefined : { streamFile, executionFile, isForeign: !launch },
    storyBuilder,
    showsProgress: launch !== undefined || inputs.stream_file.includes('-'),
    showsFullOutput: inputs.show_full_output,
  })
  const keepTranscript = holdFiles(files ? [files.stream, files.execution] : [], facts)

  const halt = new AbortController()
  const deadline = source
    ? undefined
    : setTimeout(() => halt.abort('deadline'), policy.timeoutMinutes * 60_000)
  host.cancelled.addEventListener('abort', () => halt.abort('cancelled'))
  if (host.cancelled.aborted) halt.abort('cancelled')
  host.crashed?.addEventListener('abort', () => {
    facts.errors.push(host.crashed?.reason)
    halt.abort('fault')
  })
  // The rules and the renderers are most of the code, and load while the CLI starts.
  const concluding = import('./conclusion.js')
  try {
    notes.forEach(sink.log)
    if (facts.errors.length === 0)
      await (source ?? modeSource)({ config, host, redactor, sink, facts, halted: halt.signal })
  } catch (error) {
    facts.errors.push(error)
  }
  const deadlineAt = deadline ? startedAt + policy.timeoutMinutes * 60_000 : Infinity
  facts.outputChecks = await checkOutputs(facts.runs, policy, halt.signal, deadlineAt)
  facts.redactedOutputs = redactedOutputs(facts.runs, policy, redactor)
  clearTimeout(deadline)
  await keepTranscript(sink.close())

  const elapsedMs = launch ? Date.now() - startedAt : undefined
  const [run] = facts.runs
  const story = storyBuilder.finish({
    prompt: launch?.prompt ?? inputs.prompt,
    endedAt: launch && run?.lastEventAt,
  })
  const { conclude } = await concluding
  const began = (source && run?.startedAt) ?? startedAt
  const report = conclude({
    config,
    host,
    redactor,
    facts,
    story,
    files,
    notes,
    elapsedMs,
    began,
    origin: await origin,
  })
  onStory?.(story, report)
  return report
}

async function modeSource(context: SourceContext): Promise<void> {
  const { inputs, launch } = context.config
  if (inputs.mode === 'spend' || hasCap(inputs)) {
    const { applyCaps, spendSource } = await import('./sources/ledger.js')
    if (inputs.mode === 'spend') return spendSource(context)
    if (!(await applyCaps(context))) return
  }
  if (launch) return liveSource(context, launch)
  const { replaySource } = await import('./sources/replay.js')
  return replaySource(context)
}
