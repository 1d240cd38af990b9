import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import * as core from '@actions/core'
import type { Report } from '../../checks/report/report.js'
import { recordsSpend } from '../../config/caps.js'
import type { Inputs } from '../../config/read-inputs.js'
import { namedSecrets } from '../../config/secrets.js'
import { describeStep, type WorkflowStep } from '../../inspect/github/step.js'
import { annotationsFor } from '../../output/render/annotations.js'
import type { Baseline } from '../../output/render/baseline.js'
import { renderSummary, type Surroundings } from '../../output/render/summary.js'
import { terminalLines } from '../../output/render/terminal.js'
import { costText } from '../../output/render/verdict.js'
import { reasonOf } from '../../primitives/errors.js'
import { logLine } from '../../primitives/log-text.js'
import { clip } from '../../primitives/phrases.js'
import { redactRecord } from '../../primitives/redact/record.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import { pathInRepository } from '../../project/git-root.js'
import { artifactNames } from '../github/artifact-names.js'
import { uploadArtifact } from '../github/artifact.js'
import { leaveReceipt } from '../github/receipts.js'
import { filesIn } from '../pipeline.js'
import { Milestones } from './milestones.js'
import { isOutputTooLarge, OUTPUTS } from './outputs.js'
import { rawInputs, runnerWorkspace } from './runner.js'
import { saveState, stateOf, verdictOf } from './state.js'
import { writeStepFile, type StepFile } from './step-files.js'
import { saveRedactedNames, withSavedNames } from './step-names.js'

export interface Publication {
  inputs: Inputs
  redactor: Redactor
  outputFolder: string
}

/** Shows one report on every surface. Nothing here can change the verdict. */
export class Publisher {
  private readonly publication: Publication & { step: WorkflowStep }
  private readonly unwritable = new Set<StepFile>()

  constructor(publication: Publication) {
    this.publication = { ...publication, step: withSavedNames(describeStep(publication.inputs)) }
    // Guessed secrets are not masked: a mask lasts for the whole job, and drops any job output that holds it.
    for (const secret of namedSecrets(rawInputs())) core.setSecret(secret)
  }

  /** Tells the post step how far we got. */
  reach(phase: 'running' | 'announced' | 'done', report?: Report): void {
    const { outputFolder: folder } = this.publication
    if (report && phase === 'announced') saveState({ verdict: verdictOf(report) })
    saveRedactedNames(this.publication.step, this.publication.redactor)
    saveState({ folder, pid: String(process.pid), phase })
    if (phase !== 'running') new Milestones(folder).reach(phase)
  }

  async fetchBaseline(): Promise<Baseline | undefined> {
    const { inputs, step, outputFolder } = this.publication
    const branch = step.pullRequest?.baseBranch
    if (!inputs.compare_with_base || !branch) return undefined
    // This and the comment bring GitHub's client, which most steps do without.
    const { fetchBaseline } = await import('../github/baseline.js')
    const names = artifactNames(inputs.artifact_name, step)
    return fetchBaseline({ branch, names, step, token: inputs.github_token, scratchFolder: outputFolder })
  }

  /** Everything that needs no network: outputs, annotations and the log. */
  announce(report: Report): void {
    const { redactor, outputFolder } = this.publication
    const files = filesIn(outputFolder)
    for (const [name, { value }] of Object.entries(OUTPUTS)) this.setOutput(name, value(report, files) ?? '')
    core.info(redactor.value(terminalLines(report, { isLog: true })).join('\n'))
    for (const { level, message, file, ...place } of redactRecord(annotationsFor(report), redactor))
      (level === 'fail' ? core.error : core.warning)(message, {
        ...place,
        file: file && pathInRepository(runnerWorkspace(), file),
      })
    if (!existsSync(files.report))
      this.warn(
        '`report.json` could not be written, most likely because the disk is full. The verdict stands.',
      )
    if (isOutputTooLarge(report))
      this.warn(
        '`structured_output` is too large for an output and is left empty. It is whole in `report_file`.',
      )
  }

  async share(report: Report, early?: Promise<Baseline | undefined>): Promise<Surroundings> {
    const fetching = early ?? (report.changes ? Promise.resolve(undefined) : this.fetchBaseline())
    const [lostReceipt, artifactUrl, baseline, earlierCosts] = await Promise.all([
      this.record(report),
      this.upload().catch((error: unknown) => this.warn(reasonOf(error))),
      fetching,
      fetching
        .then((found) => this.comment(report, found))
        .catch((error: unknown) => this.warn(reasonOf(error))),
    ])
    if (artifactUrl) this.setOutput('artifact_url', artifactUrl)
    const obstacle = baseline?.obstacle && this.publication.redactor.text(baseline.obstacle)
    if (obstacle) core.info(logLine(`No comparison with ${baseline.branch}: ${obstacle}.`))
    return { artifactUrl, baseline: baseline && { ...baseline, obstacle }, earlierCosts, lostReceipt }
  }

  summarize(report: Report, surroundings: Surroundings | undefined): void {
    const { patch: file } = filesIn(this.publication.outputFolder)
    const patch = existsSync(file) ? readFileSync(file, 'utf8') : undefined
    const summary = this.publication.redactor.text(renderSummary(report, { ...surroundings, patch }))
    this.write('GITHUB_STEP_SUMMARY', (file) => appendFileSync(file, summary))
  }

  /** Gives a warning's text if the receipt is lost. The state keeps the post step from leaving a second one. */
  private async record(report: Report): Promise<string | undefined> {
    if (!recordsSpend(this.publication.inputs) || stateOf('receipt')) return undefined
    try {
      await leaveReceipt(report, this.publication)
      saveState({ receipt: 'left' })
    } catch (error) {
      const loss = `The receipt was not written, so no cap or report will count this step’s spend (${costText(report)}): ${reasonOf(error)}.`
      this.warn(loss)
      return clip(this.publication.redactor.text(loss), 1000)
    }
  }

  private async upload(): Promise<string | undefined> {
    const { inputs, step, outputFolder } = this.publication
    if (!inputs.upload_artifact) return undefined
    const { report, stream, page, patch } = filesIn(outputFolder)
    const id = await uploadArtifact({
      names: artifactNames(inputs.artifact_name, step),
      folder: outputFolder,
      files: [report, stream, page, patch],
      retentionDays: inputs.retention_days,
    }).catch((error: unknown) => {
      const kept = 'The files remain at the outputs `stream_file` and `report_file`'
      throw new Error(
        `The artifact was not uploaded: ${reasonOf(error)}. ${kept}; ` +
          '`upload_artifact: false` stops trying.',
      )
    })
    return `${step.runsUrl}/${step.run}/artifacts/${id}`
  }

  private async comment(
    report: Report,
    baseline: Baseline | undefined,
  ): Promise<Surroundings['earlierCosts']> {
    const { inputs, step, redactor, outputFolder } = this.publication
    if (inputs.comment === 'never' || !step.pullRequest) return undefined
    const { keepComment } = await import('../github/comment.js')
    const rows = await keepComment({
      report,
      baseline,
      step: { ...step, label: clip(redactor.text(step.label), 500) },
      executionId: path.basename(outputFolder),
      pullNumber: step.pullRequest.number,
      token: inputs.github_token,
      mayCreate:
        inputs.comment === 'always' ||
        report.conclusion === 'failure' ||
        (inputs.comment === 'on_change' && hasNews(report)),
      redactor,
      warn: (message) => this.warn(message),
    })
    return rows
      .toReversed()
      .flatMap(({ commit, cost_usd: costUsd }) =>
        costUsd ? [{ label: `earlier, ${commit.slice(0, 7)}`, costUsd }] : [],
      )
  }

  private setOutput(name: string, value: string | number): void {
    this.write('GITHUB_OUTPUT', () => core.setOutput(name, value))
  }

  private write(name: StepFile, write: (file: string) => void): void {
    const reason = writeStepFile(name, write)
    if (!reason || this.unwritable.has(name)) return
    this.unwritable.add(name)
    this.warn(
      `The step’s ${name === 'GITHUB_OUTPUT' ? 'outputs' : 'summary'} could not be written: ${reason}. The verdict stands.`,
    )
  }

  private warn(message: string): undefined {
    const { redactor } = this.publication
    core.warning(redactor.text(clip(logLine(redactor.text(message)), 1000)), { title: 'headless-gate' })
  }
}

function hasNews({ gates, changes = [] }: Report): boolean {
  return changes.length > 0 || gates.some(({ status }) => status === 'warn')
}
