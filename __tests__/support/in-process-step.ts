// Runs a step with the real CLI, from the source and in this process. It takes the spec of `job.step`, and costs a
// quarter as much. It ends at the report: outputs, summary, comment, artifact and patch need `job.step`.
import { defaults as gitHubDefaults } from '@actions/github/lib/utils'
import { withClaudeEnv } from '../../src/config/claude-env.js'
import { readConfig } from '../../src/config/config.js'
import { secretsOfStep } from '../../src/config/secrets.js'
import { secretsInFiles } from '../../src/entry/action/file-secrets.js'
import { originOf } from '../../src/entry/action/origin.js'
import { newOutputFolder, rawInputs, runnerHost } from '../../src/entry/action/runner.js'
import { runPipeline } from '../../src/entry/pipeline.js'
import { fixCheckout } from '../../src/fix/fix.js'
import { describeStep } from '../../src/inspect/github/step.js'
import { Redactor } from '../../src/primitives/redact/redactor.js'
import { CHECKED_LINE, noteCheckedRules } from './checked-rules.js'
import { withEnvironment } from './environment.js'
import { changesBetween, filesOf } from './fix.js'
import { findingsOf, inJob } from './job.js'
import { startMessagesApi } from './messages-api.js'

// The toolkit reads the API's address once, as it loads, and each job has its own.
Object.defineProperty(gitHubDefaults, 'baseUrl', { get: () => process.env.GITHUB_API_URL })

/** For a pull request, pass the `env` that `pullRequest(job, sides)` gives. */
export const stepInProcess = (job, spec = {}) =>
  inStep(job, spec, async (print) => runPipeline(await newJob(print)))

export const runInProcess = (spec) => inJob((job) => stepInProcess(job, spec))

/** Does what `check --fix` does, and says which files it changed. */
export const fixed = (spec) =>
  inJob(async (job) => {
    job.lay(spec)
    const before = filesOf(job.workspace)
    const inputs = { ...spec.inputs, mode: 'check' }
    const { report } = await inStep(job, { inputs, env: spec.env }, async (print) => {
      const repairs = await fixCheckout(await newJob(print))
      return runPipeline({ ...(await newJob(print)), fixed: repairs })
    })
    return { report, changed: changesBetween(before, filesOf(job.workspace)) }
  })

async function inStep(job, spec, work) {
  job.lay(spec)
  const api = await startMessagesApi(spec.api, spec.subagents)
  const lines = []
  const report = await withEnvironment(job.stepEnv(spec, api), () =>
    work((more) => lines.push(...more)),
  ).finally(api.close)
  const log = `${lines.join('\n')}\n`
  // As report.json holds it, with no undefined fields.
  const stored = noteCheckedRules(JSON.parse(JSON.stringify(report)), log)
  return {
    report: stored,
    findings: findingsOf(stored),
    log: log.replace(CHECKED_LINE, ''),
    requests: api.requests,
  }
}

/** The pipeline's job, as the Action's main step makes it. */
async function newJob(print) {
  const raw = rawInputs()
  const env = withClaudeEnv(process.env, raw)
  const redactor = new Redactor(secretsOfStep(raw, env))
  const outputFolder = newOutputFolder()
  const host = { ...runnerHost(outputFolder, env, new AbortController().signal), print }
  const config = await readConfig(raw, env, host.workspace)
  redactor.add(secretsInFiles(config, env))
  return { config, host, redactor, outputFolder, origin: originOf(describeStep(config.inputs), redactor) }
}
