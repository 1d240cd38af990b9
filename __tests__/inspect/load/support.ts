// A checkout, and what a CLI might say of it, with no CLI.
import path from 'node:path'
import { DebugLog } from '../../../src/inspect/claude/debug-log.js'
import { configFor } from '../../support/in-process.js'

export const SETTINGS = '.claude/settings.json'
export const LOCAL = '.claude/settings.local.json'

/** `log` holds the messages of the CLI's debug file. A subcommand fails, as there is no executable. */
export async function inspectionOf({ files = {}, inputs, init, probe = {}, log = [], env = {} }) {
  const texts = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' ? content : JSON.stringify(content, null, 2),
  ])
  const config = await configFor({ mode: 'check', ...inputs }, Object.fromEntries(texts))
  const home = path.join(config.workspace, 'no-home')
  return {
    config,
    launch: config.launch,
    env,
    cli: { executable: path.join(home, 'claude'), cwd: home, env: { CLAUDE_CONFIG_DIR: home } },
    init: { serverErrors: [], pluginErrors: [], ...init },
    probe,
    debug: new DebugLog(log.map((message) => `12:00 [DEBUG] ${message}\n`).join(''), true),
  }
}

/** The CLI's answer when it has kept these of the project's settings. */
export const keeping = (settings, errors = []) => ({
  settings: { effective: settings, sources: [{ source: 'projectSettings', settings }], errors },
})

export const placeOf = ({ config }, at) =>
  at && `${path.relative(config.workspace, at.file).replaceAll('\\', '/')}:${at.line}`
