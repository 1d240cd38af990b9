import { randomUUID } from 'node:crypto'
import { existsSync, mkdtempSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import envPaths from 'env-paths'
import { failedGates, type Report } from '../../checks/report/report.js'
import { withClaudeEnv } from '../../config/claude-env.js'
import { readConfig } from '../../config/config.js'
import { secretsOfStep } from '../../config/secrets.js'
import { fixCheckout } from '../../fix/fix.js'
import type { Host } from '../../inspect/sources/source.js'
import { terminalLines } from '../../output/render/terminal.js'
import { cancellation } from '../../primitives/process-life.js'
import { Redactor } from '../../primitives/redact/redactor.js'
import { filesIn, runPipeline, type Job } from '../pipeline.js'
import type { Invocation } from './flags.js'
import { hasColour, ProgressDisplay } from './progress-display.js'
import { show } from './show.js'
import { tokenIn } from './spend.js'
import { watch } from './watch.js'

export const EXIT = { passed: 0, gateFailed: 1, setupFailed: 2 }

export async function execute(invocation: Invocation): Promise<number> {
  const { command, raw, json, repository, outputDir, sessionId, fix, full = false } = invocation
  if (command === 'spend') raw.github_token ??= tokenIn(process.env)
  const display = new ProgressDisplay(process.stderr)
  const { cache } = envPaths('headless-gate', { suffix: '' })
  const host: Host = {
    env: { ...withClaudeEnv(process.env, raw), ...(repository && { GITHUB_REPOSITORY: repository }) },
    workspace: process.cwd(),
    privateFolder: path.join(os.tmpdir(), `headless-gate-${randomUUID()}`),
    sessionsFolder: path.join(cache, 'sessions'),
    toolCache: cache,
    cancelled: cancellation(),
    print: (lines) => display.print(lines),
  }
  const redactor = new Redactor(secretsOfStep(raw, host.env))
  const config = await readConfig(raw, host.env, host.workspace)
  if (command === 'watch')
    return exitCodeOf(await watch({ config, host, redactor, isVerdictOnly: true }, sessionId))
  if (command === 'show')
    return (await show({ config, host, redactor }, full)) ? EXIT.passed : EXIT.setupFailed

  if (
    ['replay', 'spend'].includes(command) &&
    outputDir &&
    Object.values(filesIn(outputDir)).some(existsSync)
  ) {
    throw new Error(
      `${outputDir} already holds a recording, which would be overwritten. Choose another --output-dir.`,
    )
  }
  // A run has cost money, so its transcript is kept even when nobody said where.
  const keepsFiles = command === 'run' && config.errors.length === 0
  const outputFolder =
    outputDir ?? (keepsFiles ? mkdtempSync(path.join(os.tmpdir(), 'headless-gate-')) : undefined)
  const job = { config, host, redactor, outputFolder, isVerdictOnly: !outputFolder && !json }
  const report = await display.during(command, fix ? checkAndFix(job) : runPipeline(job))
  if (outputFolder) display.print([`Transcript and report: ${outputFolder}`])
  const lines = json
    ? [JSON.stringify(report, null, 2)]
    : redactor.value(terminalLines(report, { hasColour: hasColour(process.stdout) }))
  process.stdout.write(`${lines.join('\n')}\n`)
  return exitCodeOf(report)
}

/** Gives the report of what remains. */
async function checkAndFix(job: Job): Promise<Report> {
  const { config, host } = job
  const report = await runPipeline(job)
  if (!report.repairs || host.cancelled.aborted) return report
  const fixed = await fixCheckout(job)
  return runPipeline({ ...job, config: await readConfig(config.raw, host.env, host.workspace), fixed })
}

function exitCodeOf(report: Report): number {
  if (report.conclusion === 'success') return EXIT.passed
  return failedGates(report).includes('setup') ? EXIT.setupFailed : EXIT.gateFailed
}
