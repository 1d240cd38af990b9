import path from 'node:path'
import type { Config } from '../../config/config.js'
import type { Environment } from '../../config/credentials.js'
import type { Launch } from '../../config/launch.js'
import { unlessAborted } from '../../primitives/waiting.js'
import { newRun, type Stop } from '../../transcript/stream/run.js'
import { invocationFor } from '../claude/argv.js'
import type { Program } from '../claude/command.js'
import { isDiskFull } from '../claude/disk.js'
import { withoutModelAccess, withoutRunnerPowers } from '../claude/environment.js'
import { clearHome, configFolderIn, Home } from '../claude/home.js'
import { keepIdentityToken } from '../claude/identity.js'
import { installCli } from '../claude/install.js'
import { MARKER_VARIABLE } from '../claude/platform.js'
import { CliProcess } from '../claude/process.js'
import { declaredSecrets, declaredServers } from '../load/declared-secrets.js'
import { preparePlugins } from '../load/install-plugins.js'
import { LoadInspector } from '../load/load-facts.js'
import { withoutHooks, withoutServers } from './base-limits.js'
import { converse, type Prepared } from './conversation.js'
import type { Metering } from './metering.js'
import type { Host, SourceContext } from './source.js'
import { turnCostsOf } from './turn-costs.js'

/** Starts the CLI, checks what it loaded, and only then releases the prompt. */
export async function liveSource(context: SourceContext, launch: Launch): Promise<void> {
  const { config, host, facts, halted } = context
  const home = new Home(
    host.privateFolder,
    launch.sessionsFolder ?? host.sessionsFolder,
    launch.commandsFolder,
  )
  const run = newRun()
  facts.runs.push(run)
  facts.credentialsOrigin = launch.credentials?.origin
  const finished = new AbortController()
  let metering: Metering | undefined
  try {
    const prepared = await unlessAborted(halted, prepare(context, launch, home, finished.signal))
    if (!prepared) {
      run.stop = halted.reason as Stop
      return
    }
    if (config.inputs.hard_budget && launch.prompt) {
      // The meter brings an HTTP client, which most steps do without.
      metering = await (await import('./metering.js')).startMetering(context, prepared, run)
      prepared.main.env = metering.env
    }
    const inspector = new LoadInspector(prepared.cli, config, launch, prepared.shipped)
    const servers = declaredServers(launch, prepared.main, inspector.pluginServers)
    context.redactor.add(declaredSecrets(launch, prepared.main, servers))
    const heldServers = servers.flatMap((server) =>
      launch.shouldStartServer?.(server) === false ? server.name : [],
    )
    Object.assign(facts, { executable: prepared.cli.executable, declaredServers: servers, heldServers })
    const limited = withoutServers(launch, heldServers)
    const pluginDirs = [...launch.pluginDirs, ...prepared.shipped.pluginDirs]
    const { argv, debugFile } = invocationFor(
      {
        ...(launch.shouldStartServer && !launch.runsStartHooks ? withoutHooks(limited) : limited),
        pluginDirs,
      },
      metering ? undefined : config.policy.maxCostUsd,
      config.directory,
      home,
    )
    run.startedAt = Date.now()
    const process = new CliProcess(prepared.main, argv)
    await converse(context, { ...prepared, launch: limited, inspector, run, process, debugFile, metering })
    run.turnCosts = await turnCostsOf(run, prepared.cli, home.configFolder, context)
  } finally {
    run.wasPromptSent ??= false
    if (halted.aborted && !facts.repo) facts.wasLeftUnchecked = true
    await metering?.close()
    finished.abort()
    facts.isDiskFull = await isDiskFull(home.folder)
    clearHome(home.folder, context.sink.log)
  }
}

async function prepare(
  context: SourceContext,
  launch: Launch,
  home: Home,
  finished: AbortSignal,
): Promise<Prepared> {
  const { config, host, sink } = context
  const { jobEnv, env } = environmentsFor(config, host, home.folder)
  const cli: Program = {
    executable: await findExecutable(context, env, finished),
    cwd: home.folder,
    env,
    finished,
  }
  const { failedInstalls, ...plugins } = await preparePlugins({ cli, home, log: sink.log }, config, launch)
  context.facts.failedInstalls = failedInstalls

  const { credentials } = launch
  const identity = credentials?.oidcAudience && {
    ANTHROPIC_IDENTITY_TOKEN_FILE: await keepIdentityToken(
      tokenSource(context, credentials.oidcAudience),
      home,
      sink.log,
      finished,
    ),
  }
  const mainEnv = credentials ? { ...jobEnv, ...credentials.variables, ...identity } : env
  return { cli, ...plugins, main: { executable: cli.executable, cwd: config.directory, env: mainEnv } }
}

/** For processes whose `Home` is `folder`. `env` is `jobEnv` without all that could call a model. */
export function environmentsFor(
  { inputs }: Config,
  host: Host,
  folder: string,
): Record<'jobEnv' | 'env', Environment> {
  const jobEnv = {
    ...withoutRunnerPowers(host.env),
    [MARKER_VARIABLE]: path.basename(folder),
    CLAUDE_CONFIG_DIR: configFolderIn(folder),
    CLAUDE_CODE_DEBUG_LOG_LEVEL: undefined,
    DISABLE_AUTOUPDATER: '1',
  }
  return {
    jobEnv,
    env: withoutModelAccess(jobEnv, [inputs.anthropic_api_key, inputs.claude_code_oauth_token]),
  }
}

async function findExecutable(
  { config, host, sink }: SourceContext,
  env: Environment,
  finished: AbortSignal,
): Promise<string> {
  const given = config.inputs.path_to_claude_code_executable
  if (given) return /[\\/]/.test(given) ? path.resolve(config.directory, given) : given
  return installCli({
    version: config.inputs.claude_version,
    toolCache: host.toolCache,
    env,
    finished,
    log: sink.log,
  })
}

function tokenSource({ host, redactor }: SourceContext, audience: string): () => Promise<string> {
  return async () => {
    if (!host.fetchIdentityToken) throw new Error('only GitHub Actions issues one')
    const token = await host.fetchIdentityToken(audience)
    redactor.add([{ value: token, label: 'the OIDC token' }])
    return token
  }
}
