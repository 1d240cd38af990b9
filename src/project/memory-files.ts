// The files that Claude Code reads as a folder's instructions.
import path from 'node:path'
import { portablePath } from '../primitives/paths.js'

const CLAUDE_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md']
/** These load only where none of the others does. */
const AGENTS_FILES = ['AGENTS.md', '.claude/AGENTS.md']
const MEMORY_FILES = [...CLAUDE_FILES, ...AGENTS_FILES]

/** Every place in a folder where a memory file can lie. */
export function memoryPaths(folder: string): string[] {
  return MEMORY_FILES.map((name) => path.join(folder, name))
}

/** By its name, in any folder. */
export function isMemoryFile(file: string): boolean {
  return MEMORY_FILES.includes(path.posix.basename(portablePath(file)))
}
