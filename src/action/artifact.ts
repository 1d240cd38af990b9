import { statSync } from 'node:fs'
import { DefaultArtifactClient, GHESNotSupportedError } from '@actions/artifact'
import { filesIn } from '../pipeline.js'
import { duration } from '../plain/phrases.js'
import { reasonOf } from '../plain/problem.js'
import { within } from '../plain/waiting.js'

// The client cannot be aborted, and gives up on a hang only after some 16 minutes.
const PATIENCE_MS = 20_000
const PATIENCE_MS_PER_MEGABYTE = 500

/** Returns the artifact's id. Rejects with a message for the user. */
export async function uploadArtifact(
  names: string[],
  folder: string,
  retentionDays: number | undefined,
): Promise<number> {
  const { report, stream } = filesIn(folder)
  const patience = PATIENCE_MS + (statSync(stream).size / 1e6) * PATIENCE_MS_PER_MEGABYTE
  const upload = async ([name = '', ...others]: string[]): Promise<number | undefined> => {
    try {
      return (
        await new DefaultArtifactClient().uploadArtifact(name, [report, stream], folder, { retentionDays })
      ).id
    } catch (error) {
      if (others.length > 0 && reasonOf(error).includes('(409) Conflict')) return upload(others)
      throw error
    }
  }
  muteClientWarning()
  const id = await within(patience, upload(names)).catch((error: unknown) => {
    const isUnavailable = error instanceof GHESNotSupportedError
    throw failure(
      isUnavailable
        ? 'this GitHub server has no artifact service for it; set `upload_artifact: false`'
        : reasonOf(error),
    )
  })
  if (id === undefined) throw failure(`the service did not finish within ${duration(patience)}`)
  return id
}

function failure(reason: string): Error {
  return new Error(
    `The artifact was not uploaded: ${reason}. The files remain at the outputs \`stream_file\` and \`report_file\`.`,
  )
}

/** The client warns before it throws, even of a name clash that the next try settles, and has no switch for that. */
function muteClientWarning(): void {
  const write = process.stdout.write.bind(process.stdout) as (...args: unknown[]) => boolean
  process.stdout.write = (...args: unknown[]): boolean =>
    String(args[0]).startsWith('::warning::Artifact upload failed') || write(...args)
}
