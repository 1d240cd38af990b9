import { exitAfterOutput } from '../../primitives/process-life.js'

/** Enough to stop the CLI, read its cost and give the verdict. */
const GRACE_MS = 15_000

/**
 * Runs a step to its exit code. An error that nothing caught fires `crashed` with itself as the reason, so that `work`
 * can stop the CLI and still report. `lastResort` gives the code if `work` rejects, or does not end after that.
 */
export async function guarded(
  work: (crashed: AbortSignal) => Promise<number>,
  lastResort: (error: unknown) => Promise<number>,
): Promise<never> {
  // The reader of the log goes away when a step in a container is cancelled.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  const crashed = new AbortController()
  const graceOver = new Promise<never>((_, reject) =>
    process.on('uncaughtException', (error) => {
      crashed.abort(error)
      setTimeout(reject, GRACE_MS, error)
    }),
  )
  return exitAfterOutput(await Promise.race([work(crashed.signal), graceOver]).catch(lastResort))
}
