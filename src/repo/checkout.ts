import path from 'node:path'
import ignore from 'ignore'
import { relativePath } from '../base/paths.js'
import { isInside } from './folders.js'
import { isFile } from './json-file.js'
import { readProse } from './prompt-files.js'

export interface Checkout {
  workspace: string
  directory: string
  /** Whether git ignores the path, so that a build or an install step may bring it. */
  isGenerated(file: string): boolean
  /** The folders in which a hook's shell looks for programs. */
  searchPath: string[]
}

export function openCheckout(workspace: string, directory: string, searchPath = ''): Checkout {
  const isIgnoredBy = (folder: string, file: string): boolean => {
    const rules = path.join(folder, '.gitignore')
    const relative = relativePath(folder, file)
    if (isFile(rules) && ignore().add(readProse(rules)).ignores(relative)) return true
    return folder !== workspace && isIgnoredBy(path.dirname(folder), file)
  }
  return {
    workspace,
    directory,
    isGenerated: (file) =>
      file !== workspace && isInside(workspace, file) && isIgnoredBy(path.dirname(file), file),
    searchPath: searchPath.split(path.delimiter),
  }
}
