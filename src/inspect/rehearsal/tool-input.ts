// Completes a call such as `Edit(a.txt)` to an input that its tool accepts.
import { readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import path from 'node:path'
import type { Call } from '../../checks/facts/rehearsal.js'
import type { JsonObject } from '../../primitives/json.js'

/** Also valid in a settings file, whose content the CLI checks before it decides. */
const NEW_CONTENT = '{}\n'

export function inputFor({ tool, argument }: Call, directory: string): JsonObject {
  if (typeof argument !== 'string') return argument
  if (tool === 'Bash') return { command: argument }
  if (tool === 'WebFetch') return { url: argument, prompt: 'Summarise the page.' }
  const file_path = absolute(argument, directory)
  if (tool === 'Write') return { file_path, content: NEW_CONTENT }
  return tool === 'Edit' ? { file_path, ...smallestEdit(file_path) } : { file_path }
}

/** For some models, the CLI turns down a change to a file that they have not read, before any guard sees it. */
export function fileToHaveRead(call: Call, directory: string): { path: string; mtime: number } | undefined {
  const input = inputFor(call, directory)
  const typed = input.file_path ?? input.notebook_path
  if (call.tool === 'Read' || typeof typed !== 'string') return undefined
  const file = absolute(typed, directory)
  return ifReadable(file, (mtime) => ({ path: file, mtime }))
}

function absolute(typed: string, directory: string): string {
  return path.resolve(directory, typed.replace(/^~(?=$|[\\/])/, homedir))
}

/** The old text has to be in the file. One character of it gives no secret away to a hook that prints its input. */
function smallestEdit(file: string): JsonObject {
  const first = ifReadable(file, () => /\S/u.exec(readFileSync(file, 'utf8'))?.[0])
  if (first === undefined) return { old_string: '', new_string: NEW_CONTENT }
  return { old_string: first, new_string: ` ${first}`, replace_all: true }
}

function ifReadable<T>(file: string, read: (mtime: number) => T): T | undefined {
  try {
    const stats = statSync(file)
    return stats.isFile() ? read(Math.ceil(stats.mtimeMs)) : undefined
  } catch {
    // What becomes of such a path is for the CLI to say.
    return undefined
  }
}
