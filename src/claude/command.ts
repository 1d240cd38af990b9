import { getExecOutput } from '@actions/exec'
import { reasonOf } from '../base/problem.js'
import type { Environment } from '../config/credentials.js'

/** A program with the folder and environment in which it runs. */
export interface Program {
  executable: string
  cwd: string
  env: Environment
  /** Once this fires, no further command starts. */
  finished?: AbortSignal
}

export interface CommandResult {
  isOk: boolean
  stdout: string
  /** What to quote when it failed. */
  complaint: string
}

/** Runs a short command. It cannot be aborted; at a deadline it is ended through its marker. */
export async function runCommand(
  { executable, cwd, env, finished }: Program,
  args: string[],
): Promise<CommandResult> {
  const defined = Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined)
  const options = {
    cwd,
    env: Object.fromEntries(defined),
    silent: true,
    ignoreReturnCode: true,
    input: Buffer.alloc(0),
  }
  try {
    finished?.throwIfAborted()
    const { exitCode, stdout, stderr } = await getExecOutput(`"${executable}"`, args, options)
    return {
      isOk: exitCode === 0,
      stdout,
      complaint: stderr.trim() || stdout.trim() || `exit code ${exitCode}`,
    }
  } catch (error) {
    return { isOk: false, stdout: '', complaint: reasonOf(error) }
  }
}
