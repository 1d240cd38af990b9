// A fork's pull request can upload a forged receipt. Only the run's event shows whether it had the key and could really spend.
import { TooMuchToList, type GitHub } from './client.js'
import { PAGE_SIZE } from './recent-artifacts.js'

const EVENTS_WITHOUT_SECRETS = ['pull_request', 'pull_request_review', 'pull_request_review_comment']
const LISTED_EVENTS = ['pull_request_target', ...EVENTS_WITHOUT_SECRETS, 'workflow_run', 'issue_comment']
/** GitHub ends a filtered listing of runs at 1,000 rows. */
const MOST_PAGES = 10
/** Up to here, asking for each run is as cheap as listing. */
const FEW_RUNS = 3
const MOST_SINGLE_RUNS = 50

interface WorkflowRun {
  id: number
  event: string
  repository?: { private: boolean }
}

/** Of these runs with a fork's head, the ones that may have had secrets. A private repository can give them to any. */
export async function runsWithSecrets(github: GitHub, runs: number[], since: number): Promise<Set<number>> {
  const { octokit, repo } = github
  const open = new Set(runs)
  const trusted = new Set<number>()
  const classify = ({ id, event, repository }: WorkflowRun): void => {
    if (repository?.private) {
      for (const run of runs) trusted.add(run)
      open.clear()
    }
    if (open.delete(id) && !EVENTS_WITHOUT_SECRETS.includes(event)) trusted.add(id)
  }

  const created = `>=${new Date(since).toISOString().slice(0, 10)}`
  for (const event of LISTED_EVENTS) {
    for (let page = 1; page <= MOST_PAGES && open.size > FEW_RUNS; page++) {
      const query = { ...repo, event, created, exclude_pull_requests: true, per_page: PAGE_SIZE, page }
      const { data } = await octokit.rest.actions.listWorkflowRunsForRepo(query)
      data.workflow_runs.forEach(classify)
      if (data.workflow_runs.length < PAGE_SIZE) break
    }
  }

  // What the listings missed, such as the re-run of an old run, is never guessed.
  if (open.size > MOST_SINGLE_RUNS) {
    throw new TooMuchToList('receipts', {
      title: 'Too many runs for forks to read the receipts',
      cause: `GitHub’s list of runs leaves out ${open.size} of them, so their receipts cannot be verified`,
      fix: 'Delete the runs that forks started, or lower `spend_days`.',
    })
  }
  for (const id of open) classify((await octokit.rest.actions.getWorkflowRun({ ...repo, run_id: id })).data)
  return trusted
}
