import { execFile } from 'node:child_process'
import type { Environment } from '../config/credentials.js'

/** A program with the folder and environment in which it runs. */
export interface Program {
  executable: string
  cwd: string
  env: Environment
  /** Once this fires, a running command is ended and no further one starts. */
  finished?: AbortSignal
}

export interface CommandResult {
  isOk: boolean
  stdout: string
  /** What to quote when it failed. */
  complaint: string
}

/** Runs a short command, and never rejects. */
export function runCommand(
  { executable, cwd, env, finished }: Program,
  args: string[],
): Promise<CommandResult> {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && /(^|\\)npm$/.test(executable)
  const options = { cwd, env, shell, signal: finished, maxBuffer: Infinity, windowsHide: true }
  return new Promise((resolve) => {
    const child = execFile(shell ? `"${executable}"` : executable, args, options, (error, stdout, stderr) => {
      const silence = typeof error?.code === 'number' ? `exit code ${error.code}` : (error?.message ?? '')
      resolve({ isOk: !error, stdout, complaint: stderr.trim() || stdout.trim() || silence })
    })
    child.stdin?.end()
  })
}
