// The reviews of a pull request, and the roles of those who gave them.
import type { Access } from './access.js'
import { explained } from './client.js'
import { patientGitHub } from './patient-client.js'

/** A comment leaves a person's earlier verdict standing. */
const VERDICTS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED']

/** Those whose last verdict approves, each with the commit that it was given on. Rejects with the reason. */
export async function readApprovals(
  access: Access,
  number: number,
): Promise<{ login: string; commit: string }[]> {
  try {
    const { octokit, repo } = patientGitHub(access)
    const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, {
      ...repo,
      pull_number: number,
      per_page: 100,
    })
    // A review that was begun early and submitted late is listed early.
    const verdicts = reviews
      .filter(({ state }) => VERDICTS.includes(state))
      .sort((a, b) => Date.parse(a.submitted_at ?? '') - Date.parse(b.submitted_at ?? '') || 0)
    const last = new Map(verdicts.map((review) => [review.user?.login, review]))
    return [...last].flatMap(([login, { state, commit_id: commit }]) =>
      login && state === 'APPROVED' && commit && /^[\da-f]+$/.test(commit) ? { login, commit } : [],
    )
  } catch (error) {
    throw new Error(`the reviews could not be read: ${explained(error, 'pull-requests: read').message}`, {
      cause: error,
    })
  }
}

/** A custom role counts as the built-in one that it extends. */
export async function roleOf(access: Access, login: string): Promise<string> {
  try {
    const { octokit, repo } = patientGitHub(access)
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username: login })
    return data.role_name === 'maintain' ? data.role_name : data.permission
  } catch (error) {
    throw new Error(`the role of ${login} could not be read: ${explained(error, 'contents: read').message}`, {
      cause: error,
    })
  }
}
