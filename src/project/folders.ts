import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { SetupError } from '../primitives/errors.js'
import { code } from '../primitives/phrases.js'

const MOST_LEVELS = 100

export interface DanglingLink {
  file: string
  target: string
  /** Git ignores the target, so an install or a build may bring it. */
  mayBeMade?: boolean
}

/** Empty for what is no readable folder. */
export function namesIn(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder).sort() : []
  } catch {
    return []
  }
}

/** Also in the case of its name, so that a disk which ignores case gives the answer that Linux gives. */
export function existsAsSpelled(file: string): boolean {
  return existsSync(file) && namesIn(path.dirname(file)).includes(path.basename(file))
}

/** Stops a walk from `top` that has gone deeper than any real project. */
export function refuseDeepNesting(top: string, folder: string): void {
  const steps = path.relative(top, folder).split(path.sep)
  if (steps.length <= MOST_LEVELS) return
  const start = path.join(top, ...steps.slice(0, 2))
  throw new SetupError('limit', {
    title: `Folders are nested deeper than the limit of ${MOST_LEVELS} levels`,
    cause: `they start at ${code(start)}`,
    fix: 'Remove those folders, or move their files up.',
  })
}

export function childrenOf(folder: string): string[] {
  return namesIn(folder).map((name) => path.join(folder, name))
}

export function realPath(file: string): string {
  return existsSync(file) ? realpathSync(file) : file
}

export function isInside(folder: string, file: string): boolean {
  return file === folder || file.startsWith(path.join(folder, path.sep))
}

/** The CLI treats a dangling link as an absent file, and says nothing. */
export function danglingAmong(files: string[]): DanglingLink[] {
  return files.flatMap((file) => {
    try {
      const isDangling = lstatSync(file, { throwIfNoEntry: false }) && !existsSync(file)
      return isDangling ? { file, target: readlinkSync(file) } : []
    } catch {
      return []
    }
  })
}

/** The workspace, unless the working directory lies outside it. */
export function outermostOf({ workspace, directory }: { workspace: string; directory: string }): string {
  return isInside(workspace, directory) ? workspace : directory
}
