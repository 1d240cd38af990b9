// Lists the artifacts of a time window, at one request for each hundred and one more.
import { grouped } from '../base/phrases.js'
import { Refusal } from '../base/refusal.js'
import type { GitHub } from './client.js'

export const PAGE_SIZE = 100
const MOST_PAGES = 200
/** A listing that gets this far first looks whether it can end within the limit. */
const PAGES_BEFORE_LOOKING_AHEAD = 10
/** Uploads that overlap are listed a little out of order. */
const DISORDER_MS = 3_600_000

export interface Artifact {
  id: number
  name: string
  at: number
  run?: number
  /** False if its run's head is a fork, or is not known. */
  hasOwnHead: boolean
}

interface Page {
  artifacts: Artifact[]
  isLast: boolean
}

/** Expired artifacts stay in the listing for a time, and their names are as good as any. */
export async function recentArtifacts(github: GitHub, since: number): Promise<Artifact[]> {
  const endsWindow = ({ artifacts, isLast }: Page): boolean =>
    isLast || (artifacts.every(({ at }) => at < since) && isNewestFirst(artifacts))
  // An upload during the listing moves every row down, so a row can come twice.
  const found = new Map<number, Artifact>()
  for (let number = 1; number <= MOST_PAGES + 1; number++) {
    const page = await readPage(github, number)
    for (const artifact of page.artifacts) if (artifact.at >= since) found.set(artifact.id, artifact)
    if (endsWindow(page)) return [...found.values()]
    if (number === PAGES_BEFORE_LOOKING_AHEAD && !endsWindow(await readPage(github, MOST_PAGES + 1))) break
  }
  throw new Refusal('receipts', {
    title: 'Too many artifacts to read the receipts',
    cause: `over ${grouped(MOST_PAGES * PAGE_SIZE)} were uploaded since ${new Date(since).toISOString().slice(0, 10)}, and listing them would drain the repository’s rate limit`,
    fix: 'Delete the runs that uploaded most of them, or read a shorter time: fewer `spend_days`, or `max_daily_cost_usd` in place of `max_pull_request_cost_usd`.',
  })
}

/** GitHub does not promise this order. Where a page lacks it, old artifacts do not show that the window is over. */
function isNewestFirst(artifacts: Artifact[]): boolean {
  const isInOrder = artifacts.every(({ at }, index) => at <= (artifacts[index - 1]?.at ?? at) + DISORDER_MS)
  return isInOrder && (artifacts.at(0)?.id ?? 0) > (artifacts.at(-1)?.id ?? 0)
}

async function readPage({ octokit, repo }: GitHub, page: number): Promise<Page> {
  const { data, headers } = await octokit.rest.actions.listArtifactsForRepo({
    ...repo,
    per_page: PAGE_SIZE,
    page,
  })
  // A proxy's page of HTML must not read as "nothing was spent".
  if (!Array.isArray(data?.artifacts)) throw new Error('the answer is not a list of artifacts')
  const artifacts = data.artifacts.map(({ id, name, created_at: created, workflow_run: run }) => ({
    id,
    name,
    // One without a time may be of today.
    at: Date.parse(created ?? '') || Date.now(),
    run: run?.id,
    hasOwnHead: run?.repository_id !== undefined && run.head_repository_id === run.repository_id,
  }))
  return { artifacts, isLast: !headers.link?.includes('rel="next"') }
}
