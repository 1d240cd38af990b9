// Finishes what a cancelled, killed or crashed step left undone. It never fails the job.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import * as core from '@actions/core'
import { parseReport, type Report } from '../../checks/report/report.js'
import { withClaudeEnv } from '../../config/claude-env.js'
import { readConfig } from '../../config/config.js'
import type { RawInputs } from '../../config/inputs.js'
import { readInputs } from '../../config/read-inputs.js'
import { secretsOfStep } from '../../config/secrets.js'
import { clearHome } from '../../inspect/claude/home.js'
import { describeStep } from '../../inspect/github/step.js'
import { salvageSource } from '../../inspect/sources/salvage.js'
import type { Host, Source } from '../../inspect/sources/source.js'
import { parseOrUndefined } from '../../primitives/json.js'
import { logLine } from '../../primitives/log-text.js'
import { Redactor } from '../../primitives/redact/redactor.js'
import { filesIn, runPipeline } from '../pipeline.js'
import { guarded } from './guarded.js'
import { warnAfterVerdict } from './internal-errors.js'
import { Milestones } from './milestones.js'
import { originOf } from './origin.js'
import { Publisher } from './publisher.js'
import { rawInputs, runnerHost } from './runner.js'
import { stateOf } from './state.js'
import { withSavedNames } from './step-names.js'

export function run(): Promise<never> {
  const raw = rawInputs()
  const env = withClaudeEnv(process.env, raw)
  const redactor = new Redactor(secretsOfStep(raw, env))

  const work = async (): Promise<number> => {
    const outputFolder = stateOf('folder')
    const milestones = new Milestones(outputFolder)
    await milestones.stopMain(Number(stateOf('pid')))
    if (milestones.has('done')) return 0
    const host = runnerHost(outputFolder, env, new AbortController().signal)
    clearHome(host.privateFolder, (line) => core.info(redactor.text(logLine(line))))
    const { inputs } = readInputs(raw)
    const publisher = new Publisher({ inputs, redactor, outputFolder })

    const origin = originOf(withSavedNames(describeStep(inputs)), redactor)
    const report = storedReport(outputFolder) ?? (await salvage(raw, host, redactor, outputFolder, origin))
    const wasAnnounced = stateOf('phase') === 'announced' || milestones.has('announced')
    if (!wasAnnounced) publisher.announce(report)
    const shared = await publisher.share(report)
    if (!wasAnnounced) publisher.summarize(report, shared)
    return 0
  }

  return guarded(work, async (error) => {
    warnAfterVerdict(error, redactor)
    return 0
  })
}

function storedReport(outputFolder: string): Report | undefined {
  const { report: file } = filesIn(outputFolder)
  if (!existsSync(file) && stateOf('verdict')) {
    core.warning(
      'The step’s files were removed from the temp folder. Only its verdict and cost are left to publish.',
    )
    writeFileSync(file, stateOf('verdict'))
  }
  return existsSync(file) ? parseReport(parseOrUndefined(readFileSync(file, 'utf8'))) : undefined
}

/** The step ended before its verdict, so the lines that it had written are judged. */
async function salvage(
  raw: RawInputs,
  host: Host,
  redactor: Redactor,
  outputFolder: string,
  origin: Report['origin'],
): Promise<Report> {
  const { stream } = filesIn(outputFolder)
  const remains = `${stream}.remains`
  if (existsSync(stream)) renameSync(stream, remains)
  const crash = stateOf('crash')
  const stop = new Milestones(outputFolder).has('cancelled') ? 'cancelled' : 'killed'
  const source: Source = (context) => {
    if (crash) context.facts.errors.push(new Error(crash))
    if (!existsSync(remains)) context.facts.removedFiles = 'lost'
    return salvageSource(remains, crash ? 'fault' : stop)(context)
  }
  // Later steps may have changed the files that the inputs name, which is no fault of this one.
  const config = { ...(await readConfig(raw, host.env, host.workspace)), errors: [], launch: undefined }
  return runPipeline({ config, host, redactor, outputFolder, origin, source })
}
