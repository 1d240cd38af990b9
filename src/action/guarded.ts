import { exitAfterOutput } from '../base/process-life.js'
import { reasonOf } from '../base/refusal.js'
import type { Redactor } from '../redact/redactor.js'
import { logLine } from '../render/log-text.js'

/** Runs a step to its exit code. Even a fault of ours ends red, in one line and with no secret. */
export async function guarded(redactor: Redactor, work: () => Promise<number>): Promise<never> {
  const crash = async (error: unknown): Promise<never> => {
    const core = await import('@actions/core')
    core.setOutput('conclusion', 'failure')
    core.setOutput('failed_gates', 'setup')
    core.error(`headless-gate could not go on: ${redactor.text(logLine(redactor.text(reasonOf(error))))}`)
    return exitAfterOutput(1)
  }
  process.once('uncaughtException', (error) => void crash(error))
  return work().then(exitAfterOutput, crash)
}
