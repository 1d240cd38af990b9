import { cpSync, existsSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import type { JsonObject } from '../base/json.js'
import { invocationFor } from '../claude/argv.js'
import type { Program } from '../claude/command.js'
import { Home } from '../claude/home.js'
import { MARKER_VARIABLE } from '../claude/platform.js'
import { CliProcess } from '../claude/process.js'
import type { Launch } from '../config/launch.js'
import { JsonDocument } from '../repo/json-file.js'
import { flagsForRehearsal } from './flags.js'
import { isolate } from './isolation.js'

/** The step whose guards are put to the test. */
export interface Step {
  launch: Launch
  /** The CLI without credentials, in the working directory. */
  cli: Program
  /** Holds the plugins that the step installed. */
  configFolder?: string
  /** The settings in force, as the step's own CLI reported them. */
  settings?: JsonObject
  /** Inside the step's private folder, and not there yet. */
  folder: string
}

/** Starts the CLI as the step does, but with the scripted model, and with sessions that nobody else sees. */
export function startCli(step: Step, url: string, firstPlugins: string[]): CliProcess {
  const { launch, cli } = step
  const home = homeFor(step)
  const { env, overrides } = isolate(
    cli.env,
    [...launch.settings.map(({ value }) => value), step.settings],
    url,
  )
  const own: Launch = {
    ...launch,
    // With none, the settings would lose the overrides of credentials along with the credentials.
    credentials: { variables: {}, origin: 'the rehearsal' },
    pluginDirs: [...firstPlugins, ...launch.pluginDirs],
    settings: [...launch.settings, ...(overrides ? [new JsonDocument(JSON.stringify(overrides))] : [])],
    args: { taken: { ...launch.args.taken, '--debug-file': [] }, rest: flagsForRehearsal(launch.args.rest) },
  }
  // The step's clean-up finds this marker too, since it begins with the step's.
  const ownEnv = {
    CLAUDE_CONFIG_DIR: home.configFolder,
    [MARKER_VARIABLE]: `${cli.env[MARKER_VARIABLE]}-rehearsal`,
  }
  return new CliProcess(
    { ...cli, env: { ...env, ...ownEnv } },
    invocationFor(own, undefined, cli.cwd, home).argv,
  )
}

function homeFor({ folder, configFolder }: Step): Home {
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
