// A folder's memory files: those that load, what they import, and those that the CLI leaves out.
import { statSync } from 'node:fs'
import path from 'node:path'
import { portablePath, relativePath } from '../../primitives/paths.js'
import type { Checkout } from '../../project/checkout.js'
import type { Repo } from '../../project/component-set.js'
import { isInside, realPath } from '../../project/folders.js'
import { importsIn } from '../../project/imports.js'
import { isFile } from '../../project/json-file.js'
import { readMarkdown } from '../../project/markdown-file.js'
import { memoryPaths, MOST_MEMORY_BYTES, type FolderMemory } from '../../project/memory-files.js'

/** `loaded` are the folder's rule files, and the files that the CLI lists as memory. */
export function readMemory(
  { used, hidden }: FolderMemory,
  loaded: string[],
  checkout: Checkout,
): Pick<Repo, 'memory' | 'imports' | 'oversizedMemory' | 'hiddenMemory'> {
  const { workspace, directory } = checkout
  const inCheckout = (files: string[]): string[] =>
    [...new Set(files.filter(isFile).map(realPath))].filter((file) => isInside(workspace, file))
  const files = inCheckout([...used, ...loaded.filter((file) => /\.md$/i.test(file))])
  const imports = files.flatMap((file) => importsIn(file, checkout))
  return {
    memory: files.map(readMarkdown),
    imports,
    oversizedMemory: inCheckout([...files, ...imports.map(({ file }) => file)])
      .map((file) => ({ file, bytes: statSync(file).size }))
      .filter(({ bytes }) => bytes > MOST_MEMORY_BYTES),
    hiddenMemory: hidden
      .filter(({ file }) => !files.includes(realPath(file)))
      .map(({ file, by }) => ({
        ...readMarkdown(file),
        name: relativePath(workspace, file),
        by: readMarkdown(by),
        importPath: memoryPaths(directory).includes(by)
          ? portablePath(path.relative(path.dirname(by), file))
          : undefined,
      })),
  }
}
