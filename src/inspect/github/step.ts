// Which step this is, and of which run and pull request.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import * as z from 'zod'
import type { RunIdentity } from '../../checks/report/history.js'
import { entriesOf, parseOrUndefined } from '../../primitives/json.js'
import { listOf, maybe, maybeText } from '../../primitives/lenient.js'
import { isFile } from '../../project/json-file.js'

interface PullRequest {
  number: number
  baseBranch?: string
  /** When it was opened, in ISO 8601, where the event says. */
  createdAt?: string
}

export interface WorkflowStep extends RunIdentity {
  /** The same for one workflow, job, step, matrix leg and own label in every run. */
  key: string
  /** Says all of those in words. */
  label: string
  /** The input `label`, on one line. */
  ownLabel?: string
  workflow: string
  job: string
  event: string
  pullRequest?: PullRequest
  runsUrl: string
}

const repository = maybe(z.object({ id: z.number() }))
const pull = z.object({
  number: z.number(),
  created_at: maybeText,
  head: maybe(z.object({ sha: maybeText })),
  base: maybe(z.object({ ref: maybeText, repo: repository })),
})
const payloadSchema = z
  .object({
    repository,
    pull_request: maybe(pull),
    issue: maybe(z.object({ number: z.number(), created_at: maybeText, pull_request: z.object({}) })),
    workflow_run: maybe(z.object({ pull_requests: listOf(pull) })),
  })
  .partial()
  .catch({})

export function describeStep(inputs: { matrix?: string; label?: string }, env = process.env): WorkflowStep {
  const eventFile = env.GITHUB_EVENT_PATH ?? ''
  const payload = payloadSchema.parse(
    isFile(eventFile) ? parseOrUndefined(readFileSync(eventFile, 'utf8')) : {},
  )
  // `workflow_run` also lists the pull requests that this branch has open in other repositories.
  const ownId = payload.repository?.id ?? Number(env.GITHUB_REPOSITORY_ID)
  const request =
    payload.pull_request ?? payload.workflow_run?.pull_requests.find(({ base }) => base?.repo?.id === ownId)
  const subject = request ?? payload.issue

  const ownLabel = inputs.label?.replace(/\s+/g, ' ')
  const leg = entriesOf(parseOrUndefined(inputs.matrix ?? '')).sort(([a], [b]) => (a < b ? -1 : 1))
  const [workflow = '', job = '', id = ''] = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION]
  const legLabel = leg
    .map(([, value]) => (typeof value === 'string' ? value : JSON.stringify(value)))
    .join(', ')
  return {
    key: createHash('sha256')
      .update(JSON.stringify([workflow, job, id, leg, ...(ownLabel ? [ownLabel] : [])]))
      .digest('hex')
      .slice(0, 12),
    label: [workflow, legLabel ? `${job} (${legLabel})` : job, id.startsWith('__') ? '' : id, ownLabel]
      .filter(Boolean)
      .join(' / '),
    ownLabel,
    workflow,
    job,
    event: env.GITHUB_EVENT_NAME ?? '',
    run: Number(env.GITHUB_RUN_ID ?? 0),
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    commit: request?.head?.sha ?? env.GITHUB_SHA ?? '',
    pullRequest: subject && {
      number: subject.number,
      baseBranch: request?.base?.ref,
      createdAt: subject.created_at,
    },
    runsUrl: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs`,
  }
}
