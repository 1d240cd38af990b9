import { setTimeout as sleep } from 'node:timers/promises'
import {
  decodeHistory,
  encodeHistory,
  isOutdated,
  joined,
  NO_HISTORY,
  withRun,
  type History,
} from '../../checks/report/history.js'
import type { Report } from '../../checks/report/report.js'
import { withGitHub, type GitHub } from '../../inspect/github/client.js'
import type { WorkflowStep } from '../../inspect/github/step.js'
import type { Baseline } from '../../output/render/baseline.js'
import { leadToKeep, renderComment, resultsIn } from '../../output/render/comment.js'
import { reasonOf } from '../../primitives/errors.js'
import type { Redactor } from '../../primitives/redact/redactor.js'

const WORKFLOW_BOT = 'github-actions[bot]'
// Only the last marker counts: one quoted in a finding is just text.
const MARKER = /^<!-- headless-gate step=(\w+) author=(\S+) state=(.*)$/gm
const JOINED = '<sub>headless-gate: this result has moved into the step’s first comment.</sub>'
/** Longer than another step that shares the comment takes from reading it to writing it. */
const SETTLING_MS = 1500

interface Request {
  report: Report
  baseline?: Baseline
  step: WorkflowStep
  executionId: string
  pullNumber: number
  token?: string
  mayCreate: boolean
  redactor: Redactor
  warn(message: string): void
}

interface Existing {
  id: number
  author: string
  body: string
  /** Undefined if it is damaged. */
  history?: History
}

/** Posts or edits this step's one comment, and returns the earlier runs that it recorded. */
export async function keepComment(request: Request): Promise<History['rows']> {
  try {
    const write = (): Promise<History['rows']> =>
      withGitHub(request.token, 'pull-requests: write', (github) => update(github, request))
    const earlier = await write()
    // GitHub has no conditional edit, so another step that read the comment before our write can undo it.
    // The second write is only a precaution, so an error in it is not reported.
    if (request.report.conclusion === 'failure')
      await sleep(SETTLING_MS)
        .then(write)
        .catch(() => {})
    return earlier
  } catch (error) {
    const forks = reasonOf(error).includes('lacks')
      ? '. Add it to the job’s `permissions`; a fork’s pull request gets it only where a private repository allows that'
      : ''
    throw new Error(`The comment was not posted: ${reasonOf(error)}${forks}.`, { cause: error })
  }
}

async function update(github: GitHub, request: Request): Promise<History['rows']> {
  const { report, baseline, step, pullNumber } = request
  const { octokit, repo } = github
  const ours = await findOurs(github, pullNumber, step.key)
  const [existing, ...doubles] = ours
  if (!existing && !request.mayCreate) return []

  if (ours.some(({ history }) => !history))
    request.warn('The comment’s stored history is damaged, so its total starts again with this run.')
  const earlier = existing
    ? ours.map(({ history }) => history ?? { ...NO_HISTORY, is_partial: true }).reduce(joined)
    : NO_HISTORY
  const { executionId: id } = request
  const earlierRows = earlier.rows.filter((row) => row.id !== id)
  if (doubles.length === 0 && earlierRows.length < earlier.rows.length) return earlierRows

  const identity = { id, run: step.run, attempt: step.attempt, commit: step.commit }
  const history = withRun(earlier, identity, report, request.redactor.text(leadToKeep(report)))
  const otherFailures = history.failures?.filter((failure) => failure.id !== id)
  const newest = ours.find((each) => each.history?.rows.some((row) => row.id === history.rows[0]?.id))
  const text = renderComment(report, {
    history,
    laterResults: newest && isOutdated(earlier, identity) ? resultsIn(newest.body) : undefined,
    otherFailures,
    baseline,
    label: step.label,
    runsUrl: step.runsUrl,
  })
  const bodyBy = (author: string): string =>
    `${request.redactor.text(text)}\n\n<!-- headless-gate step=${step.key} author=${author} state=${encodeHistory(history)} -->`

  if (existing) {
    await octokit.rest.issues.updateComment({
      ...repo,
      comment_id: existing.id,
      body: bodyBy(existing.author),
    })
  } else {
    const { data } = await octokit.rest.issues.createComment({
      ...repo,
      issue_number: pullNumber,
      body: bodyBy(WORKFLOW_BOT),
    })
    // An app's token cannot ask who it is, and learns it only by posting.
    const author = data.user?.login ?? WORKFLOW_BOT
    if (author !== WORKFLOW_BOT)
      await octokit.rest.issues.updateComment({ ...repo, comment_id: data.id, body: bodyBy(author) })
  }
  for (const double of doubles)
    await octokit.rest.issues.updateComment({ ...repo, comment_id: double.id, body: JOINED })
  return earlierRows
}

/**
 * The marker names the comment's author, so a copy that someone else posted does not match. A person could write their
 * own name into it, so an author who is not a bot must also own the token.
 */
async function findOurs({ octokit, repo }: GitHub, pullNumber: number, key: string): Promise<Existing[]> {
  const ours: Existing[] = []
  const ownLogin = (): Promise<string | undefined> =>
    octokit.rest.users.getAuthenticated().then(
      ({ data }) => data.login,
      () => undefined,
    )
  const pages = octokit.paginate.iterator(octokit.rest.issues.listComments, {
    ...repo,
    issue_number: pullNumber,
    per_page: 100,
  })
  for await (const { data: comments } of pages) {
    for (const { id, body = '', user } of comments) {
      const [, step, author, state = ''] = [...body.matchAll(MARKER)].at(-1) ?? []
      if (step !== key || !user || author !== user.login) continue
      if (user.type === 'Bot' || author === (await ownLogin()))
        ours.push({ id, author, body, history: decodeHistory(state.replace(/\s*-->\s*$/, '')) })
    }
  }
  return ours
}
