// Asks the CLI what it makes of settings that are not the step's own.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { JsonObject } from '../../primitives/json.js'
import { settingsPath } from '../../project/settings-files.js'
import { PROTOCOL } from './argv.js'
import type { Program } from './command.js'
import { DebugFile } from './debug-file.js'
import type { DebugLog } from './debug-log.js'
import { probeLoad, type SettingsStatus } from './probe.js'
import { CliProcess } from './process.js'
import { Session } from './session.js'

// prettier-ignore
const NOTHING_STARTS = [
  '--settings', '{"disableAllHooks":true}', '--setting-sources', 'project', '--strict-mcp-config',
  '--permission-mode', 'default', '--no-session-persistence',
]

export interface SettingsAnswer {
  status: SettingsStatus
  debug: DebugLog
}

/** They are loaded in an empty folder, with hooks off. Give none that name a helper program or set variables. */
export async function probeSettings(cli: Program, settings: JsonObject): Promise<SettingsAnswer | undefined> {
  if (cli.finished?.aborted) return undefined
  const folder = mkdtempSync(path.join(cli.cwd, 'settings-'))
  const [cwd, log] = [path.join(folder, 'project'), path.join(folder, 'debug.log')]
  mkdirSync(path.join(cwd, '.claude'), { recursive: true })
  writeFileSync(settingsPath(cwd), JSON.stringify(settings))
  const debugFile = new DebugFile(log)
  const process = new CliProcess(
    { ...cli, cwd, env: { ...cli.env, CLAUDE_CONFIG_DIR: path.join(folder, 'config') } },
    [...PROTOCOL, ...NOTHING_STARTS, '--debug-file', log],
  )
  const end = (): void => process.signal('kill')
  const session = new Session(process, { onLine() {}, onPause() {}, onError: end })
  try {
    const { settings: status } = await probeLoad(session, undefined)
    const debug = await debugFile.read(process)
    return status && debug.isComplete ? { status, debug } : undefined
  } finally {
    end()
    await session.ended
  }
}
