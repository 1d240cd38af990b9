// The memory files that `claudeMdExcludes` keeps from the CLI. What does not load cannot be broken.
import picomatch from 'picomatch'
import { portablePath } from '../primitives/paths.js'
import type { Repo } from './component-set.js'
import { isMemoryFile } from './memory-files.js'

/** The CLI matches each pattern against a file's whole path. */
export function excluderOf(...lists: unknown[]): (file: string) => boolean {
  const patterns = lists
    .flat()
    .filter((pattern): pattern is string => typeof pattern === 'string' && pattern !== '')
  const matches = picomatch(patterns, { dot: true })
  return (file) => matches(portablePath(file))
}

export function withoutMemory(repo: Repo, isLeftOut: (file: string) => boolean): Repo {
  const isMemory = (file: string): boolean => isMemoryFile(file) || /[\\/]\.claude[\\/]rules[\\/]/.test(file)
  return {
    ...repo,
    componentSets: repo.componentSets.map((components) => ({
      ...components,
      prompts: components.prompts.filter(({ kind, file }) => kind !== 'rule file' || !isLeftOut(file)),
      danglingLinks: components.danglingLinks.filter(({ file }) => !isMemory(file) || !isLeftOut(file)),
    })),
    memory: repo.memory.filter(({ file }) => !isLeftOut(file)),
    oversizedMemory: repo.oversizedMemory.filter(({ file }) => !isLeftOut(file)),
    hiddenMemory: repo.hiddenMemory.filter(({ file }) => !isLeftOut(file)),
    imports: repo.imports.filter(({ at }) => !isLeftOut(at.file)),
  }
}
