// Takes a started CLI through the load probe, the prompt and its end.
import type { StepFacts } from '../../checks/facts/facts.js'
import { crossedLimit } from '../../checks/facts/limits.js'
import { judge } from '../../checks/judge/judge.js'
import type { Environment } from '../../config/credentials.js'
import type { Launch } from '../../config/launch.js'
import { secretsOfEntry } from '../../config/secrets.js'
import { SetupError } from '../../primitives/errors.js'
import { entriesOf } from '../../primitives/json.js'
import { unlessAborted } from '../../primitives/waiting.js'
import type { Init } from '../../transcript/stream/event.js'
import { RunBuilder } from '../../transcript/stream/run-builder.js'
import { isAnswered, wasStoppedEarly, type Run, type Stop } from '../../transcript/stream/run.js'
import type { Program } from '../claude/command.js'
import type { DebugFile } from '../claude/debug-file.js'
import { probeLoad, type Probe } from '../claude/probe.js'
import type { CliProcess } from '../claude/process.js'
import { missingSandbox, unexplainedWarnings } from '../claude/stderr.js'
import { Session } from '../claude/session.js'
import { Supervisor } from '../claude/supervisor.js'
import { WakingHooks } from '../claude/waking-hooks.js'
import type { Shipped } from '../load/find-plugins.js'
import { foundNames, type LoadInspector } from '../load/load-facts.js'
import { untrustedRules } from '../load/settings.js'
import { asDeclared } from './base-limits.js'
import type { Metering } from './metering.js'
import { rehearseStep } from './rehearsal.js'
import type { SourceContext } from './source.js'

export interface Prepared {
  /** The process that gets the prompt, and the only one with credentials. */
  main: Program
  /** For subcommands. */
  cli: Program
  shipped: Shipped
  /** The configuration without the found plugins, which are not what the repository runs with. */
  installedFolder?: string
}

interface Started extends Prepared {
  launch: Launch
  inspector: LoadInspector
  run: Run
  process: CliProcess
  debugFile: DebugFile
  metering?: Metering
}

export async function converse(context: SourceContext, started: Started): Promise<void> {
  const { config, facts, halted, sink } = context
  const { launch, run, main } = started
  run.foundPlugins = foundNames(started.shipped)
  run.hasGivenAgents = launch.args.rest.some((word) => /^--agents\b/.test(word))
  const { session, supervisor, abandon } = attach(context, started)

  const probe = await probeLoad(
    session,
    launch.prompt ? config.policy.outputSchema?.forModel : undefined,
    main.env.MCP_TIMEOUT,
  )
  if (launch.shouldStartServer && probe.settings) probe.settings = asDeclared(probe.settings, launch)
  const init = probe.result?.ending === 'success' && !probe.result.turns ? run.init : undefined
  if (init)
    Object.assign(facts, await unlessAborted(halted, loadFacts(context, started, init, probe)).catch(abandon))
  // Laptops differ, so only the machine that is to run the prompt needs the sandbox.
  if (init && launch.prompt)
    run.missingSandbox = missingSandbox(init, probe.settings?.effective, started.process.stderrSoFar)
  if (facts.repo && !run.stop) await rehearseStep(context, started, probe).catch(abandon)

  const maySend =
    facts.repo !== undefined &&
    !run.stop &&
    launch.prompt !== undefined &&
    judge(facts, config.verdictOptions).conclusion === 'success'
  // A CLI that took the probe for a prompt has spent something.
  run.wasPromptSent = maySend || run.answers > 0
  if (maySend && launch.prompt) {
    run.usageBefore = probe.usage ?? probe.result?.usage
    sink.log('The set-up passed; sending the prompt')
    session.sendPrompt(launch.prompt)
  } else {
    supervisor.dismiss()
  }

  const exit = await session.ended
  Object.assign(run, { exit, lastEventAt: Date.now() })
  run.warnings = unexplainedWarnings(exit.stderr)
  // Nobody took a last reading, so a request may have been paid for unseen.
  if (run.wasPromptSent && !run.stop && !isAnswered(run)) run.hasUncountedSpend = true
  if (!init && !wasStoppedEarly(run))
    facts.failedStart = { executable: main.executable, exit, probeResult: probe.result }
  if (facts.settings) facts.untrustedRules = untrustedRules(exit.stderr, launch, facts.settings.files)
}

/** Connects the CLI's output to the run and the sink, and the reasons to stop to the supervisor. */
function attach(
  { config, facts, halted, sink }: SourceContext,
  { launch, run, process }: Started,
): { session: Session; supervisor: Supervisor; abandon(error: unknown): undefined } {
  const runBuilder = new RunBuilder(run, config.policy.requiredCalls)
  const hooks = new WakingHooks(launch.args.rest)
  const abandon = (error: unknown): undefined => {
    facts.errors.push(error)
    void supervisor.stop('fault')
  }
  const session = new Session(process, {
    onLine(line) {
      if (!hooks.add(line.event)) return
      line.event.at = Date.now()
      sink.add(line, runBuilder.add(line.event) ? run : undefined)
    },
    onPause() {
      supervisor.review()
      process.holdOutput(sink.backlog())
    },
    onError: abandon,
  })
  const supervisor = new Supervisor(session, runBuilder, {
    reasonToStop: () => crossedLimit(run, config.policy),
    awaitsHook: () => hooks.mayWake(facts.repo?.componentSets ?? []),
    deadlineAt: Date.now() + config.policy.timeoutMinutes * 60_000,
  })
  const halt = (): void => void supervisor.stop(halted.reason as Stop)
  halted.addEventListener('abort', halt)
  void session.ended.then(() => halted.removeEventListener('abort', halt))
  if (halted.aborted) halt()
  return { session, supervisor, abandon }
}

async function loadFacts(
  context: SourceContext,
  { launch, cli, process, debugFile, metering, inspector }: Started,
  init: Init,
  probe: Probe,
): Promise<Partial<StepFacts>> {
  const { config, host } = context
  metering?.refuseDetours(probe.settings?.effective)
  // The CLI drops a schema that it cannot use without a word.
  if (launch.prompt && config.policy.outputSchema && init.tools?.includes('StructuredOutput') === false) {
    throw new SetupError('input', {
      title: 'Claude Code did not take `json_schema`',
      fix: 'Do not disallow the `StructuredOutput` tool, and use the default `claude_version`.',
    })
  }
  const fromSettings = Object.fromEntries(entriesOf(probe.settings?.effective.env)) as Environment
  const env = { ...host.env, ...launch.credentials?.variables, ...fromSettings }
  const debug = await debugFile.read(process)
  const inspection = { config, launch, env, cli, init, probe, debug }
  learnSecrets(context, [probe.settings?.effective])
  return inspector.finish(inspection, (servers) =>
    learnSecrets(
      context,
      servers.map(({ entry }) => entry),
    ),
  )
}

function learnSecrets({ redactor, host }: SourceContext, entries: unknown[]): void {
  redactor.add(entries.flatMap((entry) => secretsOfEntry(entry, host.env)))
}
