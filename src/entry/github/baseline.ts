import { createWriteStream, mkdirSync, rmSync } from 'node:fs'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { Report } from '../../checks/report/report.js'
import { UNTRUSTED_EVENTS } from '../../config/launch.js'
import { withGitHub, type GitHub } from '../../inspect/github/client.js'
import type { WorkflowStep } from '../../inspect/github/step.js'
import type { Baseline } from '../../output/render/baseline.js'
import { reasonOf } from '../../primitives/errors.js'
import { readZippedReport } from './zipped-report.js'

const MOST_PAGES = 5
const MOST_DOWNLOADS = 8
const RUNS_IN_CHART = 4
/** Older reports only add to the chart, which is not worth a long download. */
const OLDER_ARTIFACT_BYTES = 5e6

interface Request {
  branch: string
  names: string[]
  step: WorkflowStep
  token?: string
  scratchFolder: string
}

interface Candidate {
  id: number
  size_in_bytes: number
  created_at: string | null
}

/** Never rejects: without a baseline there is only a reason. */
export async function fetchBaseline(request: Request): Promise<Baseline> {
  const { branch } = request
  const reports: Report[] = []
  let obstacle = 'it has no unexpired artifact from this step yet'
  await withGitHub(request.token, 'actions: read', (github) => collect(github, request, reports)).catch(
    (error: unknown) => (obstacle = reasonOf(error)),
  )
  return reports.length > 0 ? { branch, reports: [...reports] } : { branch, reports: [], obstacle }
}

async function collect(github: GitHub, request: Request, reports: Report[]): Promise<void> {
  const lists = await Promise.all(
    request.names.slice(0, -1).map((name) => candidatesNamed(github, name, request)),
  )
  const newestFirst = lists
    .flat()
    .sort((a, b) => Date.parse(b.created_at ?? '') - Date.parse(a.created_at ?? '') || b.id - a.id)
  for (const { id, size_in_bytes: size } of newestFirst.slice(0, MOST_DOWNLOADS)) {
    if (reports.length >= RUNS_IN_CHART || (reports.length > 0 && size > OLDER_ARTIFACT_BYTES)) return
    const report = await download(github, id, request.scratchFolder)
    if (report && isBaseline(report, request.step)) reports.push(report)
  }
}

/** Legs can share an `artifact_name`, and some events run under the base branch's name on a pull request's code. */
function isBaseline({ origin }: Report, step: WorkflowStep): boolean {
  return (
    origin?.step === step.key &&
    !origin.event.startsWith('pull_request') &&
    !UNTRUSTED_EVENTS.includes(origin.event)
  )
}

async function candidatesNamed(
  { octokit, repo }: GitHub,
  name: string,
  { branch, step }: Request,
): Promise<Candidate[]> {
  let pages = 0
  return octokit.paginate(
    octokit.rest.actions.listArtifactsForRepo,
    { ...repo, name, per_page: 100 },
    ({ data }, done) => {
      // A fork's branch can be called main.
      const trusted = data.filter(({ expired, workflow_run: run }) => {
        const isOwn = run?.repository_id !== undefined && run.head_repository_id === run.repository_id
        return !expired && isOwn && run.head_branch === branch && run.id !== step.run
      })
      if (trusted.length > 0 || ++pages === MOST_PAGES) done()
      return trusted
    },
  )
}

async function download({ octokit, repo }: GitHub, id: number, folder: string): Promise<Report | undefined> {
  const request = { parseSuccessResponseBody: false }
  const { data } = await octokit.rest.actions.downloadArtifact({
    ...repo,
    artifact_id: id,
    archive_format: 'zip',
    request,
  })
  mkdirSync(folder, { recursive: true })
  const zip = path.join(folder, `baseline-${id}.zip`)
  try {
    await pipeline(data as AsyncIterable<Uint8Array>, createWriteStream(zip))
    return await readZippedReport(zip)
  } finally {
    rmSync(zip, { force: true, maxRetries: 3 })
  }
}
