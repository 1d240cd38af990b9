import { cpSync, existsSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import type { Launch } from '../../config/launch.js'
import { JsonDocument } from '../../project/json-file.js'
import { invocationFor } from '../claude/argv.js'
import { Home } from '../claude/home.js'
import { MARKER_VARIABLE } from '../claude/platform.js'
import { CliProcess } from '../claude/process.js'
import { flagsForRehearsal } from './flags.js'
import { isolate } from './isolation.js'
import { launchOf, type RehearsalTarget } from './target.js'

interface Substitutes {
  url: string
  shell: string
  /** The plugin that loads first wraps all others, so its decision is final. */
  firstPlugins: string[]
}

/** Starts the CLI as the step does, but with the scripted model, and with sessions that nobody else sees. */
export function startCli(target: RehearsalTarget, { url, shell, firstPlugins }: Substitutes): CliProcess {
  const { cli } = target
  const launch = launchOf(target)
  const home = homeFor(target)
  if (launch.isTrusted) home.trust(cli.cwd)
  const { env, overrides } = isolate(
    cli.env,
    [...launch.settings.map(({ value }) => value), target.settings],
    url,
    shell,
    target.placeholders,
  )
  const own: Launch = {
    ...launch,
    // Without `credentials`, `invocationFor` would strip credential variables from the settings, our overrides included.
    credentials: { variables: {}, origin: 'the rehearsal' },
    pluginDirs: [...firstPlugins, ...launch.pluginDirs],
    settings: [...launch.settings, ...(overrides ? [new JsonDocument(JSON.stringify(overrides))] : [])],
    args: { taken: { ...launch.args.taken, '--debug-file': [] }, rest: flagsForRehearsal(launch.args.rest) },
  }
  // The step's clean-up finds this marker too, since it begins with the step's.
  const ownEnv = {
    CLAUDE_CONFIG_DIR: home.configFolder,
    [MARKER_VARIABLE]: `${cli.env[MARKER_VARIABLE]}-${path.basename(target.folder)}`,
  }
  return new CliProcess(
    { ...cli, env: { ...env, ...ownEnv } },
    invocationFor(own, undefined, cli.cwd, home).argv,
  )
}

function homeFor({ folder, configFolder }: RehearsalTarget): Home {
  const home = new Home(folder, path.join(folder, 'sessions'))
  if (configFolder === undefined) return home
  const share = (name: string, how: (from: string, to: string) => void): void => {
    const from = path.join(configFolder, name)
    if (existsSync(from)) how(from, path.join(home.configFolder, name))
  }
  share('settings.json', cpSync)
  share('plugins', (from, to) => symlinkSync(from, to, 'junction'))
  return home
}
