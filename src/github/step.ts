// Which step this is, and of which run and pull request.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import * as z from 'zod'
import { entriesOf, parseOrUndefined } from '../base/json.js'
import { maybe, maybeText } from '../base/lenient.js'
import { isFile } from '../repo/json-file.js'
import type { RunIdentity } from '../report/history.js'

interface PullRequest {
  number: number
  baseBranch?: string
}

export interface Step extends RunIdentity {
  /** The same for one workflow, job, step and matrix leg in every run. */
  key: string
  label: string
  job: string
  event: string
  pullRequest?: PullRequest
  runsUrl: string
}

const pull = z.object({
  number: z.number(),
  head: maybe(z.object({ sha: maybeText })),
  base: maybe(z.object({ ref: maybeText })),
})
const payloadSchema = z
  .object({
    pull_request: maybe(pull),
    issue: maybe(z.object({ number: z.number(), pull_request: z.object({}) })),
    workflow_run: maybe(z.object({ pull_requests: z.array(pull) })),
  })
  .partial()
  .catch({})

export function describeStep(matrixJson = ''): Step {
  const { env } = process
  const eventFile = env.GITHUB_EVENT_PATH ?? ''
  const payload = payloadSchema.parse(
    isFile(eventFile) ? parseOrUndefined(readFileSync(eventFile, 'utf8')) : {},
  )
  const request = payload.pull_request ?? payload.workflow_run?.pull_requests[0]
  const number = request?.number ?? payload.issue?.number

  const leg = entriesOf(parseOrUndefined(matrixJson)).sort(([a], [b]) => (a < b ? -1 : 1))
  const [workflow = '', job = '', id = ''] = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION]
  const legLabel = leg
    .map(([, value]) => (typeof value === 'string' ? value : JSON.stringify(value)))
    .join(', ')
  return {
    key: createHash('sha256')
      .update(JSON.stringify([workflow, job, id, leg]))
      .digest('hex')
      .slice(0, 12),
    label: [workflow, legLabel ? `${job} (${legLabel})` : job, id.startsWith('__') ? '' : id]
      .filter(Boolean)
      .join(' / '),
    job,
    event: env.GITHUB_EVENT_NAME ?? '',
    run: Number(env.GITHUB_RUN_ID ?? 0),
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    commit: request?.head?.sha ?? env.GITHUB_SHA ?? '',
    pullRequest: number === undefined ? undefined : { number, baseBranch: request?.base?.ref },
    runsUrl: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs`,
  }
}
