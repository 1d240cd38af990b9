import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { reasonOf } from '../base/refusal.js'
import { processes } from './platform.js'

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
