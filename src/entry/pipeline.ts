// Config → inspect → judge → present. Publishing is the caller's.
import { mkdirSync } from 'node:fs'
import { devNull } from 'node:os'
import path from 'node:path'
import type { StepFacts } from '../checks/facts/facts.js'
import { checkOutputs } from '../checks/facts/output-check.js'
import { redactedOutputs } from '../checks/facts/redacted-outputs.js'
import { judge } from '../checks/judge/judge.js'
import type { Report } from '../checks/report/report.js'

import type { Config } from '../config/config.js'
import { offerRepairs, type RepairJob } from '../fix/fix.js'
import { clearHome } from '../inspect/claude/home.js'
import { haltFor } from '../inspect/halt.js'
import { inspect, scratchFolder, type StepContext } from '../inspect/inspect.js'
import type { Host, Sink, Source } from '../inspect/sources/source.js'
import { present, type ReportFiles } from '../output/present.js'
import { openSink } from '../output/sink.js'
import { holdFiles } from '../output/stored-files.js'
import type { Redactor } from '../primitives/redact/redactor.js'
import { StoryBuilder } from '../transcript/story/builder.js'
import type { Story } from '../transcript/story/story.js'

export interface Files extends ReportFiles {
  stream: string
  execution: string
  patch: string
}

export interface Job extends RepairJob {
  config: Config
  host: Host
  redactor: Redactor
  /** Without one, nothing is kept. */
  outputFolder?: string
  origin?: Report['origin']
  /** Replaces the mode's own source. It gets no deadline, and has to end by itself. */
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
    patch: path.join(folder, 'repairs.patch'),
    page: path.join(folder, 'transcript.html'),
  }
}

/** Returns a report however the step ends, also for bad inputs or a crash of the CLI. */
export async function runPipeline(job: Job): Promise<Report> {
  const { config, host, redactor, outputFolder, origin, source } = job
  const { inputs, launch, policy, workspace } = config
  const startedAt = Date.now()
  const files = outputFolder === undefined ? undefined : filesIn(outputFolder)
  if (outputFolder !== undefined) mkdirSync(outputFolder, { recursive: true })
  const storyBuilder = new StoryBuilder(redactor, { workspace, keepsPrompt: inputs.keep_prompt })
  const sink = sinkFor(job, files, storyBuilder)
  const keepTranscript = holdFiles(files ? [files.stream, files.execution] : [])
  const notes = [...config.notes]
  notes.forEach(sink.log)

  const halt = haltFor(host, source ? undefined : policy.timeoutMinutes)
  const context = { host, redactor, sink, halted: halt.signal }
  const { facts, base } =
    source || inputs.mode !== 'check'
      ? { facts: await inspectStep(config, context, halt.deadlineAt, source) }
      : await (
          await import('../compare/compare-step.js')
        ).inspectAndCompare(config, context, halt.deadlineAt, (own) =>
          inspectStep(own, context, halt.deadlineAt),
        )
  if (host.crashed?.aborted) facts.errors.push(host.crashed.reason)
  halt.release()
  if (launch) clearHome(host.privateFolder, sink.log)
  await keepTranscript(sink.close(), facts)

  const verdict = judge(facts, config.verdictOptions, { base })
  if (host.env.RUNNER_DEBUG === '1') host.print([`Rules checked: ${verdict.checked.join(' ')}`])

  const repairs = await offerRepairs(
    job,
    { facts, verdict },
    {
      patchFile: files?.patch,
      deadlineAt: halt.deadlineAt,
      notes,
    },
  )

  const [run] = facts.runs
  const elapsedMs = launch ? Date.now() - startedAt : undefined
  const story = storyBuilder.finish({
    prompt: launch?.prompt ?? inputs.prompt,
    endedAt: launch && run?.lastEventAt,
  })
  const began = (source && run?.startedAt) ?? startedAt
  const report = present({
    config,
    host,
    redactor,
    facts,
    verdict,
    repairs,
    story,
    files,
    notes,
    elapsedMs,
    began,
    origin,
  })
  job.onStory?.(story, report)
  return report
}

async function inspectStep(
  config: Config,
  context: StepContext,
  deadlineAt: number,
  source?: Source,
): Promise<StepFacts> {
  const { host, redactor, halted } = context
  const ownHost = config.launch ? { ...host, privateFolder: scratchFolder(context) } : host
  const facts = await inspect(config, { ...context, host: ownHost }, source)
  facts.outputChecks = await checkOutputs(facts.runs, config.policy, halted, deadlineAt)
  facts.redactedOutputs = redactedOutputs(facts.runs, config.policy, redactor)
  return facts
}

function sinkFor(
  { config: { inputs, launch }, host, redactor, isVerdictOnly }: Job,
  files: Files | undefined,
  storyBuilder: StoryBuilder,
): Sink & { close(): Promise<void> } {
  const { stream: streamFile = devNull, execution: executionFile = devNull } = files ?? {}
  return openSink(host, redactor, {
    transcript: isVerdictOnly ? undefined : { streamFile, executionFile, isForeign: !launch },
    storyBuilder,
    showsProgress: launch !== undefined || inputs.stream_file.includes('-'),
    showsFullOutput: inputs.show_full_output,
  })
}
