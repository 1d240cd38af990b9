import { statfs } from 'node:fs/promises'

/** The CLI's debug file and session soon take more. */
const LEAST_FREE_BYTES = 64_000

/** The CLI passes over a write that fails, so only the disk can tell. Some network disks give no size at all. */
export function isDiskFull(folder: string): Promise<boolean> {
  return statfs(folder).then(
    ({ blocks, bavail, bsize }) => blocks > 0 && bavail * bsize < LEAST_FREE_BYTES,
    () => false,
  )
}
