import { context, getOctokit } from '@actions/github'
import { reasonOf, SetupError } from '../../primitives/errors.js'
import { isObject } from '../../primitives/json.js'
import { duration } from '../../primitives/phrases.js'
import { within } from '../../primitives/waiting.js'

const TIMEOUT_MS = 10_000

export interface GitHub {
  octokit: ReturnType<typeof getOctokit>
  repo: { owner: string; repo: string }
}

/** Its message can follow a colon. */
export class GitHubError extends Error {
  readonly kind: 'token' | 'permission' | 'rate-limit' | 'outage'

  constructor(kind: GitHubError['kind'], message: string) {
    super(message)
    this.kind = kind
  }
}

/** A shorter time might still be read. */
export class TooMuchToList extends SetupError {}

/** Bounds a piece of work, and rejects with a reason that names the permission where one is missing. */
export async function withGitHub<T>(
  token: string | undefined,
  permission: string,
  work: (github: GitHub) => Promise<T>,
): Promise<T> {
  try {
    return await inTime(TIMEOUT_MS, work({ octokit: getOctokit(required(token)), repo: context.repo }))
  } catch (error) {
    throw explained(error, permission)
  }
}

export function required(token: string | undefined): string {
  if (!token) throw new GitHubError('token', '`github_token` is empty')
  return token
}

export async function inTime<T>(ms: number, work: T | Promise<T>): Promise<T> {
  const done = await within(ms, Promise.all([work]))
  if (!done) throw new GitHubError('outage', `GitHub did not answer within ${duration(ms)}`)
  return done[0]
}

export function explained(error: unknown, permission: string): GitHubError {
  if (error instanceof GitHubError) return error
  const status = isObject(error) ? error.status : undefined
  if (status === 429 || /rate limit/i.test(reasonOf(error)))
    return new GitHubError('rate-limit', 'GitHub’s rate limit was hit')
  if (status === 403 || status === 404)
    return new GitHubError('permission', `the token lacks \`${permission}\``)
  const reason = status ? `GitHub answered ${String(status)}` : reasonOf(error)
  return new GitHubError(status === 401 ? 'token' : 'outage', reason)
}
