// Trouble with the step's own files is reported, and the step still gives its verdict and its figures.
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

/** The verdict is final by the time such a file is written, so a failure becomes a note in the report and not a finding. */
export function storeFile(file: string, text: string, notes: string[]): void {
  try {
    writeFileSync(file, text)
  } catch (error) {
    // A half-written file is of no use, and takes up what is left of a full disk.
    if (isSystemError(error) && error.syscall === 'write') rmSync(file, { force: true })
    notes.push(`\`${path.basename(file)}\` could not be written: ${reasonOf(error)}.`)
  }
}
