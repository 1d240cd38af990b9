// Takes a started CLI through the load probe, the prompt and its end.
import { entriesOf } from '../base/json.js'
import { problemsOf, SetupError } from '../base/problem.js'
import { unlessAborted } from '../base/waiting.js'
import type { Program } from '../claude/command.js'
import type { DebugFile } from '../claude/debug-file.js'
import { probeLoad, type Probe } from '../claude/probe.js'
import type { CliProcess } from '../claude/process.js'
import { Session } from '../claude/session.js'
import { Supervisor } from '../claude/supervisor.js'
import type { Environment } from '../config/credentials.js'
import type { Launch } from '../config/launch.js'
import { secretsOfEntry } from '../config/secrets.js'
import { crossedLimit } from '../gates/limits.js'
import type { LoadFacts, PluginFault } from '../gates/load-facts.js'
import { judgeLoad } from '../judge.js'
import { inspectLoad } from '../load/inspect.js'
import { PluginAudit } from '../load/plugins.js'
import { configuredServers } from '../load/servers.js'
import type { Init } from '../stream/event.js'
import { Fold } from '../stream/fold.js'
import { isAnswered, type Run, type Stop } from '../stream/run.js'
import type { SourceContext } from './source.js'
import { startFailure } from './start-failure.js'

export interface Prepared {
  /** The process that gets the prompt, and the only one with credentials. */
  main: Program
  /** For subcommands. */
  cli: Program
  installFaults: PluginFault[]
}

interface Started extends Prepared {
  launch: Launch
  run: Run
  process: CliProcess
  debugFile: DebugFile
}

export async function converse(context: SourceContext, started: Started): Promise<void> {
  const { config, evidence, halted, sink } = context
  const { launch, run, main } = started
  learnSecrets(
    context,
    launch.settings.map(({ value }) => value),
  )
  learnSecrets(
    context,
    configuredServers(launch, config.directory).map(({ entry }) => entry),
  )
  const { session, supervisor, abandon } = attach(context, started)
  const audit = new PluginAudit(started.cli, launch.pluginDirs, started.installFaults)

  const probe = await probeLoad(
    session,
    launch.prompt ? config.policy.outputSchema?.forModel : undefined,
    main.env.MCP_TIMEOUT,
  )
  const init = probe.result?.ending === 'success' && !probe.result.turns ? run.init : undefined
  if (init)
    evidence.load = await unlessAborted(halted, inspect(context, started, audit, init, probe)).catch(abandon)

  const isHealthy = evidence.load !== undefined && !run.stop && judgeLoad(evidence).conclusion === 'success'
  // A CLI that took the probe for a prompt has spent something.
  run.wasPromptSent = (isHealthy && launch.prompt !== undefined) || run.hasModelSpoken
  if (isHealthy && launch.prompt) {
    run.usageBefore = probe.usage ?? probe.result?.usage
    sink.log('Load health passed; sending the prompt')
    session.sendPrompt(launch.prompt)
  } else {
    supervisor.dismiss()
  }

  const exit = await session.ended
  Object.assign(run, { exit, lastEventAt: Date.now() })
  // Nobody took a last reading, so a request may have been paid for unseen.
  if (run.wasPromptSent && !run.stop && !isAnswered(run)) run.hasUncountedSpend = true
  const wasStoppedByUs = run.stop !== undefined && run.stop !== 'lingering'
  if (!init && !wasStoppedByUs) throw new SetupError(startFailure(main.executable, exit, probe.result))
}

/** Connects the CLI's output to the run and the sink, and the reasons to stop to the supervisor. */
function attach(
  { config, evidence, halted, sink }: SourceContext,
  { run, process }: Started,
): { session: Session; supervisor: Supervisor; abandon(error: unknown): undefined } {
  const fold = new Fold(run)
  const abandon = (error: unknown): undefined => {
    evidence.problems.push(...problemsOf(error))
    void supervisor.stop('fault')
  }
  const session = new Session(process, {
    onLine(line, event) {
      event.at = Date.now()
      sink.add(line, event, fold.add(event) ? run : undefined)
    },
    onPause() {
      supervisor.review()
      process.holdOutput(sink.backlog())
    },
    onError: abandon,
  })
  const supervisor = new Supervisor(session, fold, () => crossedLimit(run, config.policy))
  const halt = (): void => void supervisor.stop(halted.reason as Stop)
  halted.addEventListener('abort', halt)
  if (halted.aborted) halt()
  return { session, supervisor, abandon }
}

async function inspect(
  context: SourceContext,
  { launch, cli, process, debugFile }: Started,
  audit: PluginAudit,
  init: Init,
  probe: Probe,
): Promise<LoadFacts> {
  const { config, host } = context
  // The CLI drops a schema that it cannot use without a word.
  if (launch.prompt && config.policy.outputSchema && init.tools?.includes('StructuredOutput') === false) {
    throw new SetupError({
      title: 'Claude Code did not take `json_schema`',
      fix: 'Do not disallow the `StructuredOutput` tool, and use the default `claude_version`.',
    })
  }
  const fromSettings = Object.fromEntries(entriesOf(probe.settings?.effective.env)) as Environment
  const env = { ...host.env, ...launch.credentials?.variables, ...fromSettings }
  const debug = await debugFile.read(process)
  const survey = { config, launch, env, cli, init, probe, debug }
  learnSecrets(context, [probe.settings?.effective])
  return inspectLoad(survey, audit, (servers) =>
    learnSecrets(
      context,
      servers.map(({ entry }) => entry),
    ),
  )
}

function learnSecrets({ redactor, host }: SourceContext, entries: unknown[]): void {
  redactor.add(entries.flatMap((entry) => secretsOfEntry(entry, host.env)))
}
