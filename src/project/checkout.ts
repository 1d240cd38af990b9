import path from 'node:path'
import { isInside } from './folders.js'
import { gitIgnores } from './git-ignores.js'

export interface Checkout {
  workspace: string
  directory: string
  /** Whether git ignores the path, so that a build or an install may bring it. End a folder's path in a separator. */
  isGenerated(file: string): boolean
  /** The folders in which a hook's shell looks for programs. */
  searchPath: string[]
}

export function openCheckout(workspace: string, directory: string, searchPath = ''): Checkout {
  const isIgnored = gitIgnores(workspace, directory)
  return {
    workspace,
    directory,
    isGenerated: (file) => isInside(workspace, file) && isIgnored(file),
    searchPath: searchPath.split(path.delimiter),
  }
}
