import { cancellation } from '../base/process-life.js'
import { unlessAborted } from '../base/waiting.js'
import { readConfig } from '../config/config.js'
import { secretsOfStep } from '../config/secrets.js'
import { runPipeline } from '../pipeline.js'
import { Redactor } from '../redact/redactor.js'
import { guarded } from './guarded.js'
import { newOutputFolder, rawInputs, runnerHost } from './runner.js'

export function run(): Promise<never> {
  const raw = rawInputs()
  const redactor = new Redactor(secretsOfStep(raw, process.env))

  return guarded(redactor, async () => {
    const outputFolder = newOutputFolder()
    const host = runnerHost(outputFolder, cancellation())
    const config = await readConfig(raw, host.env, host.workspace)
    // The toolkit loads, and the baseline comes in, while the CLI starts.
    const loading = import('./publisher.js').then(
      ({ Publisher }) => new Publisher({ inputs: config.inputs, redactor, outputFolder }),
    )
    const verdict = runPipeline({
      config,
      host,
      redactor,
      outputFolder,
      origin: loading.then(({ origin }) => origin),
    })
    const publisher = await loading
    publisher.reach('running')
    const comparison = publisher.compare()

    const report = await verdict
    publisher.announce(report)
    // A cancelled step has seconds left, so the post step takes over what needs the network.
    const shared = host.cancelled.aborted
      ? undefined
      : await unlessAborted(host.cancelled, publisher.share(report, comparison))
    publisher.summarize(report, shared)
    publisher.reach(shared ? 'done' : 'announced')
    return report.conclusion === 'success' ? 0 : 1
  })
}
