// The folders that inputs add to the CLI's configuration.
import { mkdirSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import path from 'node:path'
import { reasonOf, SetupError } from '../primitives/errors.js'
import { code } from '../primitives/phrases.js'
import type { Inputs } from './read-inputs.js'

export interface UserFolders {
  sessionsFolder?: string
  commandsFolder?: string
}

export function readUserFolders(inputs: Inputs, directory: string): UserFolders {
  const { sessions_dir: sessions, experimental_slash_commands_dir: commands } = inputs
  return {
    sessionsFolder: sessions && sessionsFolder(resolve(directory, sessions)),
    commandsFolder: commands && commandsFolder(resolve(directory, commands)),
  }
}

/** `actions/cache` expands `~`, and the same path is typed for both. */
function resolve(directory: string, typed: string): string {
  return path.resolve(directory, typed.replace(/^~(?=[\\/]|$)/, homedir))
}

function sessionsFolder(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true })
    return folder
  } catch (error) {
    throw new SetupError('input', {
      title: 'Input `sessions_dir` cannot be made a folder',
      cause: reasonOf(error),
      fix: 'Give a folder that the step may write, or a new path inside one.',
    })
  }
}

function commandsFolder(folder: string): string {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder
  throw new SetupError('input', {
    title: 'Input `experimental_slash_commands_dir` is not a folder',
    cause: `there is none at ${code(folder)}`,
    fix: 'Check out the repository first, and give the folder that holds the Markdown files.',
  })
}
