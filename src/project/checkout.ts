import path from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { relativePath } from '../primitives/paths.js'
import { isInside } from './folders.js'
import { isFile } from './json-file.js'
import { readProse } from './prompt-files.js'

export interface Checkout {
  workspace: string
  directory: string
  /** Whether git ignores the path, so that a build or an install step may bring it. A folder's ends in a separator. */
  isGenerated(file: string): boolean
  /** The folders in which a hook's shell looks for programs. */
  searchPath: string[]
}

export function openCheckout(workspace: string, directory: string, searchPath = ''): Checkout {
  const rulesByFolder = new Map<string, Ignore | undefined>()
  const rulesIn = (folder: string): Ignore | undefined => {
    if (!rulesByFolder.has(folder)) {
      const names = folder === workspace ? ['.git/info/exclude', '.gitignore'] : ['.gitignore']
      const texts = names
        .map((name) => path.join(folder, name))
        .filter(isFile)
        .map(readProse)
      rulesByFolder.set(folder, texts.length > 0 ? ignore().add(texts.join('\n')) : undefined)
    }
    return rulesByFolder.get(folder)
  }
  const isIgnoredBy = (folder: string, file: string): boolean =>
    rulesIn(folder)?.ignores(relativePath(folder, file)) ||
    (folder !== workspace && isIgnoredBy(path.dirname(folder), file))
  return {
    workspace,
    directory,
    isGenerated: (file) =>
      path.resolve(file) !== workspace && isInside(workspace, file) && isIgnoredBy(path.dirname(file), file),
    searchPath: searchPath.split(path.delimiter),
  }
}
