// Trouble with the step's own files is reported, and costs neither the verdict nor the figures.
import {
  closeSync,
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  openSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { StepFacts } from '../checks/facts/facts.js'
import { isSystemError, reasonOf } from '../primitives/errors.js'

/**
 * Holds files open while they are written, because a deleted file can still be read that way. The function that it
 * returns waits for the writer, and then puts back what a clean-up of the temp folder has removed.
 */
export function holdFiles(files: string[]): (written: Promise<void>, facts: StepFacts) => Promise<void> {
  const held = files.map((file) => ({ file, fd: openSync(file, 'r') }))
  return async (written, facts) => {
    const record = (error: unknown): void => {
      if (isSystemError(error)) facts.writeError = reasonOf(error)
      else facts.errors.push(error)
    }
    await written.catch(record)
    for (const { file, fd } of held) await release(file, fd, facts).catch(record)
  }
}

async function release(file: string, fd: number, facts: StepFacts): Promise<void> {
  if (existsSync(file)) return closeSync(fd)
  facts.removedFiles = 'lost'
  mkdirSync(path.dirname(file), { recursive: true })
  await pipeline(createReadStream(file, { fd }), createWriteStream(file))
  facts.removedFiles = 'restored'
}

/** For a file made from the report, which is too late for a finding: a failure is added to the report's notes. */
export function storeFile(file: string, text: string, notes: string[]): void {
  try {
    writeFileSync(file, text)
  } catch (error) {
    // Half a document is of no use, and takes the last of the room.
    if (isSystemError(error) && error.syscall === 'write') rmSync(file, { force: true })
    notes.push(`\`${path.basename(file)}\` could not be written: ${reasonOf(error)}.`)
  }
}
