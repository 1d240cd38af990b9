// The artifact client cannot be aborted and writes workflow commands of its own, so it gets a thread that can be
// ended and whose output goes nowhere.
import { parentPort, workerData } from 'node:worker_threads'
import { DefaultArtifactClient, GHESNotSupportedError } from '@actions/artifact'
import { reasonOf } from '../../primitives/errors.js'

export interface Upload {
  /** Tried in turn until one is free. */
  names: string[]
  folder: string
  files: string[]
  retentionDays?: number
}

export type UploadResult = { id?: number } | { error: string; isUnsupported: boolean }

async function upload({ names, folder, files, retentionDays }: Upload): Promise<UploadResult> {
  const [name = '', ...others] = names
  try {
    return await new DefaultArtifactClient().uploadArtifact(name, files, folder, { retentionDays })
  } catch (error) {
    if (others.length > 0 && reasonOf(error).includes('(409) Conflict'))
      return upload({ names: others, folder, files, retentionDays })
    return { error: reasonOf(error), isUnsupported: error instanceof GHESNotSupportedError }
  }
}

parentPort?.postMessage(await upload(workerData as Upload))
