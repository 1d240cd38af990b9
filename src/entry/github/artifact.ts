import { once } from 'node:events'
import { existsSync, statSync } from 'node:fs'
import path from 'node:path'
import { Worker } from 'node:worker_threads'
import { duration } from '../../primitives/phrases.js'
import { within } from '../../primitives/waiting.js'
import type { Upload, UploadResult } from './upload-worker.js'

// Left alone, the client gives up on a hang only after some 16 minutes.
const PATIENCE_MS = 20_000
// act's artifact server may refuse this client, which then retries for over a minute.
const PATIENCE_UNDER_ACT_MS = 4000
const PATIENCE_MS_PER_MEGABYTE = 500

/** A bundle of its own, beside the Action’s. */
const WORKER = path.join(import.meta.dirname, '../upload/index.js')

/** Returns the artifact's id. Rejects with the reason. */
export async function uploadArtifact(upload: Upload): Promise<number> {
  // A full disk or a clean-up may have removed a file, and the others are still worth uploading.
  const files = upload.files.filter(existsSync)
  const megabytes = files.reduce((sum, file) => sum + statSync(file).size / 1e6, 0)
  const isUnderAct = Boolean(process.env.ACT)
  const patience = (isUnderAct ? PATIENCE_UNDER_ACT_MS : PATIENCE_MS) + megabytes * PATIENCE_MS_PER_MEGABYTE
  const worker = new Worker(WORKER, {
    workerData: { ...upload, files },
    stdout: true,
    execArgv: [],
  })
  worker.stdout.resume()
  const answer = within(patience, once(worker, 'message') as Promise<[UploadResult]>)
  const [result] = (await answer.finally(() => void worker.terminate())) ?? []
  if (result && 'error' in result)
    throw new Error(result.isUnsupported ? 'this GitHub server has no artifact service for it' : result.error)
  if (result?.id !== undefined) return result.id
  const hint = isUnderAct ? ', as happens when act’s artifact server refuses the current upload format' : ''
  throw new Error(`the service did not finish within ${duration(patience)}${hint}`)
}
