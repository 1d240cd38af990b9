import { AsyncLocalStorage } from 'node:async_hooks'
import type { ChildProcess } from 'node:child_process'
import { subscribe } from 'node:diagnostics_channel'
import path from 'node:path'
import { getExecOutput } from '@actions/exec'
import type { Environment } from '../../config/credentials.js'
import { reasonOf } from '../../primitives/errors.js'
import { unlessAborted } from '../../primitives/waiting.js'
import { isFile } from '../../project/json-file.js'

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

const STOPPED = 'it was stopped'

// `@actions/exec` takes no signal and hides its child, so Node's own notice of a new process hands that to us.
const ownSignal = new AsyncLocalStorage<AbortSignal>()
subscribe('child_process', (notice) => {
  const { process: child } = notice as { process: ChildProcess }
  const finished = ownSignal.getStore()
  if (finished) child.once('spawn', () => endWith(finished, child))
})

/** Runs a short command with `input` on its stdin, and never rejects. */
export async function runCommand(
  { executable, cwd, env, finished: shared }: Program,
  args: string[],
  input = '',
): Promise<CommandResult> {
  // A signal of its own, so that listeners do not pile up on the shared one.
  const finished = AbortSignal.any(shared ? [shared] : [])
  // Given no buffer, the toolkit leaves stdin open.
  const options = {
    cwd,
    env: env as Record<string, string>,
    input: Buffer.from(input),
    silent: true,
    ignoreReturnCode: true,
  }
  const commandLine = `"${onPath(executable, env).replaceAll('"', '\\"')}"`
  try {
    if (finished.aborted) throw new Error(STOPPED)
    // The toolkit would let Node's complaint go uncaught.
    if (args.some((word) => word.includes('\0'))) throw new Error('an argument holds a null character')
    const output = await unlessAborted(
      finished,
      ownSignal.run(finished, getExecOutput, commandLine, args, options),
    )
    if (!output) throw new Error(STOPPED)
    const { exitCode, stdout, stderr } = output
    const silence = exitCode === null ? 'it was killed' : exitCode ? `exit code ${exitCode}` : ''
    return { isOk: exitCode === 0, stdout, complaint: stderr.trim() || stdout.trim() || silence }
  } catch (error) {
    return { isOk: false, stdout: '', complaint: reasonOf(error) }
  }
}

function endWith(finished: AbortSignal, child: ChildProcess): void {
  const end = (): void => void child.kill()
  // A command need not read its input.
  child.stdin?.on('error', () => {})
  if (finished.aborted) return end()
  finished.addEventListener('abort', end)
}

/** The toolkit would search our own `PATH`, which `claude_env` may have replaced. */
function onPath(executable: string, { PATH = '' }: Environment): string {
  if (executable !== path.basename(executable)) return executable
  const folders = PATH.split(path.delimiter).filter((folder) => path.isAbsolute(folder))
  return folders.map((folder) => path.join(folder, executable)).find(isFile) ?? executable
}
