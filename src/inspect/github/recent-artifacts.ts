// Lists the artifacts of a time window, at one request for each hundred and one more.
import { SetupError } from '../../primitives/errors.js'
import { grouped } from '../../primitives/phrases.js'
import { TooMuchToList, type GitHub } from './client.js'

export const PAGE_SIZE = 100
const MOST_PAGES = 200
const MOST_REQUESTS = 300
/** While artifacts are being deleted, each page repeats this many rows of the one before. */
const OVERLAP = 25
/** After this many pages, the last allowed page is read, to refuse early if the window reaches past it. */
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
  /** In the whole listing, at the time of this page. */
  total: number
  isLast: boolean
}

/** Expired artifacts stay in the listing for a time, and their names are as good as any. */
export async function recentArtifacts(github: GitHub, since: number): Promise<Artifact[]> {
  const endsWindow = ({ artifacts, isLast }: Page): boolean =>
    isLast || (artifacts.every(({ at }) => at < since) && isNewestFirst(artifacts))
  // An upload during the listing moves every row down, so a row can come twice.
  const found = new Map<number, Artifact>()
  let [rowsRead, total, overlap] = [0, 0, 0]
  for (let requests = 1; requests <= MOST_REQUESTS; requests++) {
    const { number, size } = pageFrom(rowsRead - overlap)
    const page = await readPage(github, number, size)
    for (const artifact of page.artifacts) if (artifact.at >= since) found.set(artifact.id, artifact)
    // A deletion moves the rows below it up, perhaps onto a page that was read already.
    if (page.total < total) [rowsRead, overlap] = [Math.max(0, rowsRead - (total - page.total)), OVERLAP]
    total = page.total
    if ((number - 1) * size <= rowsRead) {
      if (endsWindow(page)) return [...found.values()]
      rowsRead = Math.max(rowsRead, number * size)
    }
    if (rowsRead > MOST_PAGES * PAGE_SIZE) throw tooManyArtifacts(since)
    if (requests === PAGES_BEFORE_LOOKING_AHEAD && !endsWindow(await readPage(github, MOST_PAGES + 1)))
      throw tooManyArtifacts(since)
  }
  throw new SetupError('receipts', {
    title: 'Artifacts are being deleted too fast to read the receipts',
    cause: 'GitHub’s list kept changing while its pages were read, so receipts could be missed',
    fix: 'Run this again once the clean-up has ended.',
  })
}

function tooManyArtifacts(since: number): SetupError {
  return new TooMuchToList('receipts', {
    title: 'Too many artifacts to read the receipts',
    cause: `over ${grouped(MOST_PAGES * PAGE_SIZE)} were uploaded since ${new Date(since).toISOString().slice(0, 10)}, and listing them would drain the repository’s rate limit`,
    fix: 'Delete the runs that uploaded most of them, or shorten the period: lower `spend_days`, or use `max_daily_cost_usd` in place of `max_pull_request_cost_usd`.',
  })
}

/** GitHub does not promise this order. Where a page lacks it, old artifacts do not show that the window is over. */
function isNewestFirst(artifacts: Artifact[]): boolean {
  const isInOrder = artifacts.every(({ at }, index) => at <= (artifacts[index - 1]?.at ?? at) + DISORDER_MS)
  return isInOrder && (artifacts.at(0)?.id ?? 0) > (artifacts.at(-1)?.id ?? 0)
}

/** The page that starts at or before this row and reaches furthest. Only its size can move a page's start. */
function pageFrom(row: number): { number: number; size: number } {
  const sizes = Array.from({ length: PAGE_SIZE / 2 }, (_, less) => PAGE_SIZE - less)
  return sizes
    .map((size) => ({ number: Math.floor(Math.max(0, row) / size) + 1, size }))
    .reduce((best, each) => (each.number * each.size > best.number * best.size ? each : best))
}

async function readPage({ octokit, repo }: GitHub, page: number, size = PAGE_SIZE): Promise<Page> {
  const { data, headers } = await octokit.rest.actions.listArtifactsForRepo({
    ...repo,
    per_page: size,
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
  return { artifacts, total: data.total_count ?? 0, isLast: !headers.link?.includes('rel="next"') }
}
