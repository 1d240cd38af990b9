// The files that Claude Code reads as a folder's instructions.
import { statSync } from 'node:fs'
import path from 'node:path'
import { portablePath } from '../primitives/paths.js'
import type { Checkout } from './checkout.js'
import { isInside } from './folders.js'
import { isFile } from './json-file.js'

const CLAUDE_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md']
/** These load only where none of the others does. */
const AGENTS_FILES = ['AGENTS.md', '.claude/AGENTS.md']
const MEMORY_FILES = [...CLAUDE_FILES, ...AGENTS_FILES]

export interface FolderMemory {
  used: string[]
  hidden: { file: string; by: string }[]
}

/** The CLI skips a larger memory file or import, and says nothing. */
export const MOST_MEMORY_BYTES = 4 * 1024 * 1024

/** Every place in a folder where a memory file can lie. */
export function memoryPaths(folder: string): string[] {
  return MEMORY_FILES.map((name) => path.join(folder, name))
}

/** By its name, in any folder. */
export function isMemoryFile(file: string): boolean {
  return MEMORY_FILES.includes(path.posix.basename(portablePath(file)))
}

/**
 * A folder's memory files, for a session that starts in `directory`. A `CLAUDE.md` hides the `AGENTS.md` beside it. One
 * that loads at the start hides those of every folder.
 */
export function memoryIn(
  folder: string,
  { workspace, directory }: Pick<Checkout, 'workspace' | 'directory'>,
  isExcluded: (file: string) => boolean,
): FolderMemory {
  const filesIn = (each: string, names: string[]): string[] =>
    names.map((name) => path.join(each, name)).filter((file) => isFile(file) && !isExcluded(file))
  const upFrom = (each: string): string[] =>
    each !== workspace && isInside(workspace, each) ? [each, ...upFrom(path.dirname(each))] : [each]
  const by = [folder, ...upFrom(directory)]
    .flatMap((each) => filesIn(each, CLAUDE_FILES))
    .find((file) => statSync(file).size > 0)
  return {
    used: filesIn(folder, by ? CLAUDE_FILES : MEMORY_FILES),
    hidden: by ? filesIn(folder, AGENTS_FILES).map((file) => ({ file, by })) : [],
  }
}
