import { appendFileSync, mkdirSync, statSync, truncateSync } from 'node:fs'
import path from 'node:path'
import { reasonOf } from '../../primitives/errors.js'

export type StepFile = 'GITHUB_OUTPUT' | 'GITHUB_STATE' | 'GITHUB_STEP_SUMMARY'

/**
 * Runs `write` on one of the files that the runner reads after the step, and returns the reason if that fails. They
 * lie in the temp folder, which the agent may have emptied or filled.
 */
export function writeStepFile(name: StepFile, write: (file: string) => void): string | undefined {
  const file = process.env[name]
  if (!file) return undefined
  try {
    mkdirSync(path.dirname(file), { recursive: true })
    appendFileSync(file, '')
    const { size } = statSync(file)
    try {
      write(file)
    } catch (error) {
      // The runner fails a step that leaves half an entry.
      if (statSync(file).size > size) truncateSync(file, size)
      throw error
    }
    return undefined
  } catch (error) {
    return reasonOf(error)
  }
}
