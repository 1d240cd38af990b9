import { randomUUID } from 'node:crypto'
import { existsSync, mkdtempSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import envPaths from 'env-paths'
import { failedGates, type Report } from '../../checks/report/report.js'
import { withClaudeEnv } from '../../config/claude-env.js'
import { readConfig, type Config } from '../../config/config.js'
import { secretsOfStep } from '../../config/secrets.js'
import { fixCheckout } from '../../fix/fix.js'
import type { Host } from '../../inspect/sources/source.js'
import { answerLines, terminalLines } from '../../output/render/terminal.js'
import { cancellation } from '../../primitives/process-life.js'
import { Redactor } from '../../primitives/redact/redactor.js'
import { filesIn, runPipeline, type Job } from '../pipeline.js'
import { reportWithFlagNames } from './flag-names.js'
import type { Invocation } from './flags.js'
import { checkEnvironment, tokenIn, withheldTokenHints } from './github-access.js'
import { hasColour, ProgressDisplay } from './progress-display.js'
import { show } from './show.js'
import { watch } from './watch.js'

export const EXIT = { passed: 0, gateFailed: 1, setupFailed: 2 }

export async function execute(invocation: Invocation): Promise<number> {
  const { command, raw, json, sessionId, fix, full = false } = invocation
  if (command === 'spend' || command === 'check') raw.github_token ??= tokenIn(process.env)
  const display = new ProgressDisplay(process.stderr)
  const host = hostFor(invocation, display)
  const redactor = new Redactor(secretsOfStep(raw, { ...process.env, ...host.env }))
  const config = await readConfig(raw, host.env, host.workspace)
  if (command === 'watch')
    return exitCodeOf(await watch({ config, host, redactor, isVerdictOnly: true }, sessionId))
  if (command === 'show')
    return (await show({ config, host, redactor }, full)) ? EXIT.passed : EXIT.setupFailed
  if (command === 'run') requireKeptSessions(config)

  const outputFolder = outputFolderFor(invocation, config)
  const job = { config, host, redactor, outputFolder, isVerdictOnly: !outputFolder && !json }
  const report = await display.during(command, fix ? checkAndFix(job) : runPipeline(job))
  if (outputFolder) display.print([`Transcript and report: ${outputFolder}`])
  for (const hint of withheldTokenHints(report, process.env, host.env)) display.print([hint])
  const lines = json
    ? [JSON.stringify(report, null, 2)]
    : redactor.value([
        ...(command === 'run' ? answerLines(report) : []),
        ...terminalLines(reportWithFlagNames(report, command), { hasColour: hasColour(process.stdout) }),
      ])
  process.stdout.write(`${lines.join('\n')}\n`)
  return exitCodeOf(report)
}

function hostFor({ raw, repository }: Invocation, display: ProgressDisplay): Host {
  const env = raw.base_ref ? checkEnvironment(process.env) : process.env
  const privateFolder = path.join(os.tmpdir(), `headless-gate-${randomUUID()}`)
  return {
    env: { ...withClaudeEnv(env, raw), ...(repository && { GITHUB_REPOSITORY: repository }) },
    workspace: process.cwd(),
    privateFolder,
    // Sessions are not redacted, so they are deleted with the private folder unless `--sessions-dir` keeps them.
    sessionsFolder: path.join(privateFolder, 'sessions'),
    toolCache: envPaths('headless-gate', { suffix: '' }).cache,
    cancelled: cancellation(),
    print: (lines) => display.print(lines),
  }
}

/** With no session to continue, Claude Code starts a new one and does not say so. */
function requireKeptSessions({ launch }: Config): void {
  if (!launch?.sessionsFolder && launch?.args.rest.some((word) => ['--continue', '-c'].includes(word)))
    throw new Error('--continue needs the earlier session. Give both runs the same --sessions-dir.')
}

function outputFolderFor({ command, outputDir }: Invocation, { errors }: Config): string | undefined {
  const readsRecordings = command === 'replay' || command === 'spend'
  if (readsRecordings && outputDir && Object.values(filesIn(outputDir)).some(existsSync)) {
    throw new Error(
      `${outputDir} already holds a recording, which would be overwritten. Choose another --output-dir.`,
    )
  }
  // A run has cost money, so its transcript is kept even when nobody said where.
  const keepsFiles = command === 'run' && errors.length === 0
  return outputDir ?? (keepsFiles ? mkdtempSync(path.join(os.tmpdir(), 'headless-gate-')) : undefined)
}

/** Returns the report of a second check, made after the repairs. */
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
