import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { reasonOf } from '../../primitives/errors.js'
import { entriesOf, isObject, type JsonObject } from '../../primitives/json.js'
import { portablePath } from '../../primitives/paths.js'
import { gitRootOf, mainCheckoutOf } from '../../project/git-root.js'
import { readJsonFile } from '../../project/json-file.js'
import { processes } from './platform.js'

export const KNOWN_MARKETPLACES = path.join('plugins', 'known_marketplaces.json')

export function marketplacesIn(configFolder: string): string[] {
  return entriesOf(readJsonFile(path.join(configFolder, KNOWN_MARKETPLACES))?.value).map(([name]) => name)
}

/**
 * One step's private folder. A fresh configuration keeps out the machine's `~/.claude`, an earlier step's
 * plugins and the CLI's memory of failed servers. Only the sessions are shared, for `--resume`.
 */
export class Home {
  readonly folder: string
  readonly configFolder: string

  constructor(folder: string, sessionsFolder: string, commandsFolder?: string) {
    this.folder = folder
    this.configFolder = configFolderIn(folder)
    for (const each of [this.configFolder, sessionsFolder]) mkdirSync(each, { recursive: true, mode: 0o700 })
    symlinkSync(sessionsFolder, path.join(this.configFolder, 'projects'), 'junction')
    if (commandsFolder) symlinkSync(commandsFolder, path.join(this.configFolder, 'commands'), 'junction')
  }

  file(name: string): string {
    return path.join(this.folder, name)
  }

  /** For JSON that may hold secrets, which a process list would show on the command line. */
  write(name: string, text: string): string {
    writeFileSync(this.file(name), text, { mode: 0o600 })
    return this.file(name)
  }

  /** A JSON file of the CLI's configuration. */
  readConfig(name: string): JsonObject {
    const value = readJsonFile(path.join(this.configFolder, name))?.value
    return isObject(value) ? value : {}
  }

  extendConfig(name: string, fields: JsonObject): void {
    const file = path.join(this.configFolder, name)
    mkdirSync(path.dirname(file), { recursive: true })
    writeFileSync(file, JSON.stringify({ ...this.readConfig(name), ...fields }))
  }

  /** Records what accepting the trust dialog would. The CLI asks once for a repository and all its work trees. */
  trust(directory: string): void {
    const root = gitRootOf(directory) ?? directory
    const projects = [directory, root, mainCheckoutOf(root)].map((folder) => [
      portablePath(folder),
      { hasTrustDialogAccepted: true },
    ])
    this.extendConfig('.claude.json', { projects: Object.fromEntries(projects) })
  }

  /** Returns a new folder with the plugins that are enabled now, and none that is enabled later. */
  copyPluginsTo(name: string): string {
    const inConfig = (entry: string): string => path.join(this.configFolder, entry)
    const copy = this.file(name)
    mkdirSync(copy)
    if (existsSync(inConfig('settings.json')))
      cpSync(inConfig('settings.json'), path.join(copy, 'settings.json'))
    if (existsSync(inConfig('plugins')))
      symlinkSync(inConfig('plugins'), path.join(copy, 'plugins'), 'junction')
    return copy
  }
}

export function configFolderIn(folder: string): string {
  return path.join(folder, 'config')
}

/**
 * Ends every process of a step and deletes its private folder, whose name is its marker. It never throws: a folder
 * that will not go says nothing about the run.
 */
export function clearHome(folder: string, log: (line: string) => void): void {
  try {
    processes.killMarked(path.basename(folder))
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  } catch (error) {
    log(`The step's private folder was not removed, and may hold secrets: ${reasonOf(error)}`)
  }
}
