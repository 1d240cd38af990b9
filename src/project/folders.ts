import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs'
import path from 'node:path'

export interface DanglingLink {
  file: string
  target: string
}

/** Empty for what is no readable folder. */
export function namesIn(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder).sort() : []
  } catch {
    return []
  }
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

/** The CLI takes a link that leads nowhere for an absent file, and says nothing. */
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
