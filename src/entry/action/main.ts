import type { Report } from '../../checks/report/report.js'
import { withClaudeEnv } from '../../config/claude-env.js'
import { readConfig } from '../../config/config.js'
import { secretsOfStep } from '../../config/secrets.js'
import { describeStep } from '../../inspect/github/step.js'
import { cancellation } from '../../primitives/process-life.js'
import { Redactor } from '../../primitives/redact/redactor.js'
import { unlessAborted } from '../../primitives/waiting.js'
import { runPipeline } from '../pipeline.js'
import { secretsInFiles } from './file-secrets.js'
import { guarded } from './guarded.js'
import { Milestones } from './milestones.js'
import { originOf } from './origin.js'
import { newOutputFolder, rawInputs, runnerHost } from './runner.js'

export function run(): Promise<never> {
  const raw = rawInputs()
  const env = withClaudeEnv(process.env, raw)
  const redactor = new Redactor(secretsOfStep(raw, env))
  let report: Report | undefined
  const exitCode = (): number => (report?.conclusion === 'success' ? 0 : 1)

  const work = async (crashed: AbortSignal): Promise<number> => {
    const outputFolder = newOutputFolder()
    const milestones = new Milestones(outputFolder)
    const cancelled = cancellation()
    cancelled.addEventListener('abort', () => milestones.reach('cancelled'))
    const host = {
      ...runnerHost(outputFolder, env, AbortSignal.any([cancelled, milestones.postStarted()])),
      crashed,
    }
    const config = await readConfig(raw, host.env, host.workspace)
    redactor.add(secretsInFiles(config, host.env))
    const verdict = runPipeline({
      config,
      host,
      redactor,
      outputFolder,
      origin: originOf(describeStep(config.inputs), redactor),
      wantsPatch: true,
    })
    // The toolkit brings an HTTP client that is slow to load, so the CLI starts meanwhile.
    // A static import of anything that uses `@actions/core` would undo that.
    const { Publisher } = await import('./publisher.js')
    const publisher = new Publisher({ inputs: config.inputs, redactor, outputFolder })
    publisher.reach('running')
    // A check needs the base branch's last report only where it had no base commit.
    const early = config.verdictOptions.isCheck ? undefined : publisher.fetchBaseline()

    report = await verdict
    // The runner has stopped listening to us, and the post step publishes the stored report.
    if (milestones.has('post-started')) return 1
    publisher.announce(report)
    // A cancelled step has seconds left, so the post step takes over what needs the network.
    const shared = cancelled.aborted
      ? undefined
      : await unlessAborted(cancelled, publisher.share(report, early))
    publisher.summarize(report, shared)
    publisher.reach(shared ? 'done' : 'announced', report)
    // An error that came too late for the report is still named.
    if (report.conclusion === 'success') crashed.throwIfAborted()
    return exitCode()
  }

  return guarded(work, async (error) => {
    const { failWithoutVerdict, warnAfterVerdict } = await import('./internal-errors.js')
    if (report) warnAfterVerdict(error, redactor)
    else failWithoutVerdict(error, redactor)
    return exitCode()
  })
}
