import { context, getOctokit } from '@actions/github'
import { isObject } from '../base/json.js'
import { duration } from '../base/phrases.js'
import { reasonOf } from '../base/refusal.js'
import { within } from '../base/waiting.js'

const PATIENCE_MS = 10_000

export interface GitHub {
  octokit: ReturnType<typeof getOctokit>
  repo: { owner: string; repo: string }
}

/** Bounds a piece of work, and rejects with a reason that names the permission where one is missing. */
export async function withGitHub<T>(
  token: string | undefined,
  permission: string,
  work: (github: GitHub) => Promise<T>,
): Promise<T> {
  if (!token) throw new Error('`github_token` is empty')
  const attempt = async (): Promise<[T]> => [await work({ octokit: getOctokit(token), repo: context.repo })]
  const done = await within(PATIENCE_MS, attempt()).catch((error: unknown) => {
    const status = isObject(error) ? error.status : undefined
    if (status === 429 || /rate limit/i.test(reasonOf(error))) throw new Error('GitHub’s rate limit was hit')
    if (status === 403 || status === 404) throw new Error(`the token lacks \`${permission}\``)
    throw new Error(status ? `GitHub answered ${String(status)}` : reasonOf(error))
  })
  if (!done) throw new Error(`GitHub did not answer within ${duration(PATIENCE_MS)}`)
  return done[0]
}
