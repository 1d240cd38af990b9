import path from 'node:path'
import { invocationFor } from '../claude/argv.js'
import type { Program } from '../claude/command.js'
import { DebugLog } from '../claude/debug-log.js'
import { withoutModelAccess, withoutRunnerPowers } from '../claude/environment.js'
import { clearHome, Home } from '../claude/home.js'
import { keepIdentityToken, type IdentityFile } from '../claude/identity.js'
import { MARKER_VARIABLE } from '../claude/platform.js'
import { probeLoad, type Probe } from '../claude/probe.js'
import type { Exit } from '../claude/process.js'
import { Session } from '../claude/session.js'
import { Supervisor } from '../claude/supervisor.js'
import type { Environment } from '../config/credentials.js'
import type { Launch } from '../config/launch.js'
import { secretsOfEntry } from '../config/secrets.js'
import type { DeclaredServer } from '../declared/servers.js'
import { crossedLimit } from '../gates/limits.js'
import { judgeLoad } from '../judge.js'
import { inspectLoad } from '../load/inspect.js'
import { PluginAudit } from '../load/plugins.js'
import { configuredServers } from '../load/servers.js'
import { entriesOf } from '../plain/json.js'
import { problemsOf, SetupError } from '../plain/problem.js'
import { unlessAborted } from '../plain/waiting.js'
import { Fold } from '../stream/fold.js'
import { isAnswered, newRun, type Stop } from '../stream/run.js'
import type { SourceContext } from './source.js'
import { startFailure } from './start-failure.js'

/** Starts the CLI, checks load health, and only then releases the prompt. */
export async function liveSource(context: SourceContext, launch: Launch): Promise<void> {
  const step = new LiveStep(context, launch)
  try {
    await step.execute()
  } finally {
    step.cleanUp()
  }
}

class LiveStep {
  private readonly context: SourceContext
  private readonly launch: Launch
  private readonly home: Home
  private readonly fold = new Fold(newRun())
  private audit: PluginAudit | undefined
  private identity: IdentityFile | undefined

  constructor(context: SourceContext, launch: Launch) {
    this.context = context
    this.launch = launch
    this.home = new Home(context.host.privateFolder, context.host.sessionsFolder)
    context.evidence.runs.push(this.fold.run)
    context.evidence.credentialsOrigin = launch.credentials?.origin
  }

  async execute(): Promise<void> {
    const { config, halted, redactor, host } = this.context
    redactor.add(this.launch.settings.flatMap(({ value }) => secretsOfEntry(value, host.env)))
    this.learnSecrets(configuredServers(this.launch, config.directory))

    const prepared = await unlessAborted(halted, this.prepare())
    if (prepared) await this.converse(prepared.cli, prepared.audit)
    else this.fold.run.stop = halted.reason as Stop
  }

  cleanUp(): void {
    this.fold.run.wasPromptSent ??= false
    this.audit?.abandon()
    this.identity?.stopRenewing()
    clearHome(this.home.folder)
  }

  private learnSecrets(servers: DeclaredServer[]): void {
    this.context.redactor.add(servers.flatMap(({ entry }) => secretsOfEntry(entry, this.context.host.env)))
  }

  private baseEnvironment(): Environment {
    return {
      ...withoutRunnerPowers(this.context.host.env),
      [MARKER_VARIABLE]: path.basename(this.home.folder),
      CLAUDE_CONFIG_DIR: this.home.configFolder,
      CLAUDE_CODE_DEBUG_LOG_LEVEL: undefined,
      DISABLE_AUTOUPDATER: '1',
    }
  }

  private async prepare(): Promise<{ cli: Program; audit: PluginAudit }> {
    const { config, host, sink, redactor } = this.context
    const { anthropic_api_key: key, claude_code_oauth_token: token } = config.inputs
    const env = withoutModelAccess(this.baseEnvironment(), [key, token])
    const cli = { executable: await this.findExecutable(env), cwd: this.home.folder, env }
    const audit = (this.audit = new PluginAudit(cli, this.launch.pluginDirs))
    await audit.install(config, sink.log)

    const audience = this.launch.credentials?.oidcAudience
    if (audience) {
      const fetchToken = async (): Promise<string> => {
        if (!host.fetchIdentityToken) throw new Error('only GitHub Actions issues one')
        const fresh = await host.fetchIdentityToken(audience)
        redactor.add([fresh])
        return fresh
      }
      this.identity = await keepIdentityToken(fetchToken, this.home, sink.log)
    }
    return { cli, audit }
  }

  private async findExecutable(env: Environment): Promise<string> {
    const { config, host, sink } = this.context
    const given = config.inputs.path_to_claude_code_executable
    if (given) return /[\\/]/.test(given) ? path.resolve(config.directory, given) : given
    const { installCli } = await import('../claude/install.js')
    return installCli({
      version: config.inputs.claude_version,
      toolCache: host.toolCache,
      env,
      log: sink.log,
    })
  }

  private async converse(cli: Program, audit: PluginAudit): Promise<void> {
    const { config, evidence, halted, sink } = this.context
    const { fold, launch } = this
    const { run } = fold
    const { argv, debugFile } = invocationFor(launch, config.policy.maxCostUsd, config.directory, this.home)
    const identity = this.identity && { ANTHROPIC_IDENTITY_TOKEN_FILE: this.identity.file }
    const env = launch.credentials
      ? { ...this.baseEnvironment(), ...launch.credentials.variables, ...identity }
      : cli.env
    const abandon = (error: unknown): void => {
      evidence.problems.push(...problemsOf(error))
      void supervisor.stop('fault')
    }

    run.startedAt = Date.now()
    const session = new Session({ executable: cli.executable, cwd: config.directory, env }, argv, {
      onLine(line, event) {
        event.at = Date.now()
        sink.add(line, event, fold.add(event) ? run : undefined)
      },
      onPause: () => supervisor.review(),
      onError: abandon,
    })
    const supervisor = new Supervisor(session, fold, () => crossedLimit(run, config.policy))
    halted.addEventListener('abort', () => void supervisor.stop(halted.reason as Stop))
    audit.startValidating()

    const probe = await probeLoad(
      session,
      launch.prompt ? config.policy.outputSchema?.forModel : undefined,
      env.MCP_TIMEOUT,
    )
    const isStarted = run.init !== undefined && probe.result?.ending === 'success' && !probe.result.turns
    if (isStarted) await unlessAborted(halted, this.inspect(cli, audit, probe, debugFile)).catch(abandon)

    const isHealthy = evidence.load !== undefined && !run.stop && judgeLoad(evidence).conclusion === 'success'
    // A CLI that took the probe for a prompt has spent something.
    run.wasPromptSent = (isHealthy && launch.prompt !== undefined) || run.hasModelSpoken
    if (isHealthy && launch.prompt) this.release(session, launch.prompt, probe)
    else supervisor.dismiss()

    this.record(await session.ended, isStarted, probe, cli)
  }

  private async inspect(cli: Program, audit: PluginAudit, probe: Probe, debugFile: string): Promise<void> {
    const { config, evidence, host } = this.context
    const { init } = this.fold.run
    if (!init) return
    const fromSettings = Object.fromEntries(entriesOf(probe.settings?.effective.env)) as Environment
    const env = { ...host.env, ...this.launch.credentials?.variables, ...fromSettings }
    const survey = { config, launch: this.launch, env, cli, init, probe, debug: DebugLog.read(debugFile) }
    const load = await inspectLoad(survey, audit, (servers) => this.learnSecrets(servers))
    // The CLI drops a schema that it cannot use without a word.
    if (
      this.launch.prompt &&
      config.policy.outputSchema &&
      init.tools &&
      !init.tools.includes('StructuredOutput')
    ) {
      throw new SetupError({
        title: 'Claude Code did not take `json_schema`',
        fix: 'Do not disallow the `StructuredOutput` tool, and use the default `claude_version`.',
      })
    }
    evidence.load = load
  }

  private release(session: Session, prompt: string, { usage, result }: Probe): void {
    const { run } = this.fold
    run.usageBefore = usage ?? result?.usage
    this.context.sink.log('Load health passed; sending the prompt')
    session.sendPrompt(prompt)
  }

  private record(exit: Exit, isStarted: boolean, probe: Probe, cli: Program): void {
    const { run } = this.fold
    run.exit = exit
    run.lastEventAt = Date.now()
    // Nobody took a last reading, so a request may have been paid for unseen.
    if (run.wasPromptSent && !run.stop && !isAnswered(run)) run.hasUncountedSpend = true
    const wasStoppedByUs = run.stop !== undefined && run.stop !== 'lingering'
    if (!isStarted && !wasStoppedByUs) throw new SetupError(startFailure(cli.executable, exit, probe.result))
  }
}
