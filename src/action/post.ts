// Finishes what a cancelled or killed step left undone.
import { existsSync, readFileSync, renameSync } from 'node:fs'
import { parseOrUndefined } from '../base/json.js'
import { clearHome } from '../claude/home.js'
import { readConfig } from '../config/config.js'
import type { RawInputs } from '../config/inputs.js'
import { readInputs } from '../config/read-inputs.js'
import { secretsOfStep } from '../config/secrets.js'
import { filesIn, runPipeline } from '../pipeline.js'
import { Redactor } from '../redact/redactor.js'
import { parseReport, type Report } from '../report/report.js'
import { salvageSource } from '../sources/salvage.js'
import type { Host } from '../sources/source.js'
import { guarded } from './guarded.js'
import { Publisher } from './publisher.js'
import { rawInputs, runnerHost } from './runner.js'

export function run(): Promise<never> {
  const raw = rawInputs()
  const redactor = new Redactor(secretsOfStep(raw, process.env))

  return guarded(redactor, async () => {
    const outputFolder = process.env.STATE_folder ?? ''
    const host = runnerHost(outputFolder, new AbortController().signal)
    clearHome(host.privateFolder)
    const { inputs } = readInputs(raw)
    const publisher = new Publisher({ inputs, redactor, outputFolder })

    const { report: reportFile } = filesIn(outputFolder)
    const stored = existsSync(reportFile)
      ? parseReport(parseOrUndefined(readFileSync(reportFile, 'utf8')))
      : undefined
    const report = stored ?? (await salvage(raw, host, redactor, outputFolder, publisher.origin))
    const wasAnnounced = process.env.STATE_phase === 'announced'
    if (!wasAnnounced) publisher.announce(report)
    const shared = await publisher.share(report, publisher.compare())
    if (!wasAnnounced) publisher.summarize(report, shared)
    return 0
  })
}

/** The step was killed before its verdict, so the lines that it had written are judged. */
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
  // Later steps may have changed the files that the inputs name, which is no fault of this one.
  const config = { ...(await readConfig(raw, host.env, host.workspace)), errors: [], launch: undefined }
  return runPipeline({
    config,
    host,
    redactor,
    outputFolder,
    origin: Promise.resolve(origin),
    source: salvageSource(remains),
  })
}
