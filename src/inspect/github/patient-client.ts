// A client that retries and waits out rate limits, for reads that decide a verdict. The comment and the baseline use the plain one.
import { getOctokit } from '@actions/github'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import type { Access } from './access.js'
import { inTime, required, type GitHub } from './client.js'

const REQUEST_TIMEOUT_MS = 15_000
const RETRIES = 2
/** In all. A secondary rate limit asks for a minute; the hourly one is not worth a runner's wait. */
const MOST_WAITING_SECONDS = 60

export function patientGitHub({ token, repository, halted, log }: Access): GitHub {
  let waited = 0
  const mayWait = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean => {
    waited += seconds
    const isWorthIt = waited <= MOST_WAITING_SECONDS && retries < RETRIES
    if (isWorthIt) log(`Waiting ${seconds} s for GitHub’s rate limit.`)
    return isWorthIt
  }
  const options = {
    throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
    retry: { retries: RETRIES },
  }
  // The first plugin is the innermost, so the deadline is for one request and not for the waits between them.
  const deadline: Parameters<typeof getOctokit>[2] = ({ hook }) =>
    hook.wrap('request', (request, details) => {
      halted.throwIfAborted()
      return inTime(REQUEST_TIMEOUT_MS, request(details))
    })
  const [owner = '', repo = ''] = repository.split('/')
  return { octokit: getOctokit(required(token), options, deadline, throttling, retry), repo: { owner, repo } }
}
