// The folders below the working directory that hold a memory file or a `.claude` of their own.
import { readdirSync, type Dirent } from 'node:fs'
import path from 'node:path'
import type { Checkout } from './checkout.js'
import { refuseDeepNesting } from './folders.js'
import { isMemoryFile } from './memory-files.js'

const FOREIGN = /^(\.git|\.claude|\.?venv|node_modules|bower_components|vendor|third[-_]?party)$/i
const FIXTURES = /^(.*[-_.])?(fixtures?|test[-_]?(data|fixtures)|snapshots|mocks)_*$/i
const TEMPLATES = /^[._]*(templates?|skeletons?|scaffolds?|boilerplates?)_*$|[-_.]template$|\{\{/i
const TESTS = /^_*(tests?|specs?|e2e)_*$/i

/** False for fixtures, templates and other people's code. */
export function isOwnFolderName(name: string): boolean {
  return ![FOREIGN, FIXTURES, TEMPLATES].some((kind) => kind.test(name))
}

export function isTestsFolderName(name: string): boolean {
  return TESTS.test(name)
}

export function packagesBelow({ directory, isGenerated }: Checkout): string[] {
  const walk = (folder: string, isInTests: boolean): string[] => {
    refuseDeepNesting(directory, folder)
    const entries = entriesIn(folder)
    const has = (name: string): boolean => entries.some((entry) => entry.name === name)
    const hasMemory = entries.some(({ name }) => isMemoryFile(name) && !isGenerated(path.join(folder, name)))
    const isTop = folder === directory
    // Another repository, a skill's material, or a whole project that a test works on.
    if (!isTop && (has('.git') || has('SKILL.md') || (isInTests && has('.claude')))) return []
    const isPackage = hasMemory || (has('.claude') && !isGenerated(path.join(folder, '.claude', path.sep)))
    const below = entries
      .filter((entry) => entry.isDirectory() && isOwnFolderName(entry.name))
      .map(({ name }) => path.join(folder, name))
      .filter((child) => !isGenerated(child + path.sep))
      .sort()
      .flatMap((child) => walk(child, isInTests || (!isTop && isTestsFolderName(path.basename(folder)))))
    return isPackage && !isTop ? [folder, ...below] : below
  }
  return walk(directory, false)
}

/** Empty for a folder that cannot be read, which the CLI could not read either. */
function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}
