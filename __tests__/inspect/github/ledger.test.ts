import { afterAll, beforeEach, describe, expect, test } from '@jest/globals'
import { DAY_MS, sumOf } from '../../../src/checks/facts/ledger.js'
import { startGitHub } from '../../support/github.js'
import { addArtifacts, addReceipt } from '../../support/receipts.js'

// The toolkit reads the API's address as it loads.
const github = await startGitHub()
process.env.GITHUB_API_URL = github.url
const { readReceipts } = await import('../../../src/inspect/github/ledger.js')

let log
beforeEach(() => {
  Object.assign(github, { artifacts: [], runs: new Map(), restRequests: [], fault: undefined })
  log = []
})
afterAll(() => github.close())

const read = (token = 'token') =>
  readReceipts(
    { token, repository: 'acme/app', halted: new AbortController().signal, log: (line) => log.push(line) },
    { since: Date.now() - DAY_MS },
  )
const spent = async () => sumOf(await read()).costUsd
const refusal = (words) => ({ kind: 'receipts', findings: [words] })

function answer(times, status, message, headers = {}) {
  github.fault = (_, response) =>
    times-- > 0 &&
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify({ message }))
}

describe('requests', () => {
  test.each([
    [10, 2],
    [450, 6],
    [10_000, 102],
    [20_000, 202],
  ])('%d artifacts in the window take %d, whatever came before', async (artifacts, requests) => {
    addArtifacts(github, 5000, { hoursAgo: 48 })
    addReceipt(github, 1.5)
    addArtifacts(github, artifacts - 1)
    expect(await spent()).toBe(1.5)
    expect(github.restRequests).toHaveLength(requests)
  })

  test('a flood is refused after 11', async () => {
    addArtifacts(github, 20_101)
    await expect(read()).rejects.toMatchObject(refusal({ cause: expect.stringContaining('over 20,000') }))
    expect(github.restRequests).toHaveLength(11)
  })
})

describe('the listing', () => {
  test('a receipt counts by the time of its artifact, expired or not', async () => {
    addReceipt(github, 4, { hoursAgo: 24.1 })
    addReceipt(github, 2, { hoursAgo: 23.9, expired: true })
    addReceipt(github, 1)
    expect(await spent()).toBe(3)
  })

  test('is read to its end if it comes oldest first', async () => {
    addArtifacts(github, 350, { hoursAgo: 48 })
    addReceipt(github, 1)
    github.artifacts.reverse()
    expect(await spent()).toBe(1)
  })

  test('goes on past an old artifact among new ones', async () => {
    addReceipt(github, 1)
    addArtifacts(github, 1, { hoursAgo: 48 })
    addArtifacts(github, 99)
    expect(await spent()).toBe(1)
  })

  test('counts once a row that an upload pushes onto the next page', async () => {
    addReceipt(github, 1)
    addReceipt(github, 2)
    addArtifacts(github, 99)
    github.fault = () => void (github.restRequests.length === 1 && addArtifacts(github, 1))
    expect(await spent()).toBe(3)
  })

  test.each([
    ['one artifact is deleted after the first page', 1, 1],
    ['150 are deleted at once', 1, 150],
    ['three are deleted before every request', Infinity, 3],
  ])('misses no receipt when %s', async (_name, times, deleted) => {
    for (let run = 1; run <= 350; run++) addReceipt(github, 1, { run })
    addArtifacts(github, 150)
    github.fault = () =>
      void (github.restRequests.length > 0 && times-- > 0 && github.artifacts.splice(-deleted))
    expect(await spent()).toBe(350)
    expect(github.restRequests.length).toBeLessThan(11)
  })

  test('is refused while deletions outrun it', async () => {
    let total = 1e6
    github.fault = ({ url }, response) =>
      response
        .writeHead(200, {
          'content-type': 'application/json',
          link: url.includes('page=201') ? '' : '<a>; rel="next"',
        })
        .end(JSON.stringify({ total_count: (total -= 200), artifacts: [] }))
    await expect(read()).rejects.toMatchObject(
      refusal({ title: expect.stringContaining('deleted too fast') }),
    )
  })

  test('counts equal steps twice, and two receipts of one step once', async () => {
    addReceipt(github, 0.5, { content: { id: 'first' } })
    addReceipt(github, 0.5, { content: { id: 'second' } })
    addReceipt(github, 0.2, { content: { id: 'second', isPartial: true } })
    expect(sumOf(await read())).toEqual({ costUsd: 1, isPartial: false })
  })

  test('is refused with a receipt of a later version, unless a fork left it', async () => {
    github.addArtifact('headless-gate-receipt-v2~anything', { run: 1, isFork: true, event: 'pull_request' })
    expect(await read()).toEqual([])
    github.addArtifact('headless-gate-receipt-v2~anything', { run: 2 })
    await expect(read()).rejects.toMatchObject(
      refusal({ cause: expect.stringMatching(/run 2 .* version 2/) }),
    )
  })
})

describe('a run with a fork’s head', () => {
  test.each([
    ['pull_request', 0],
    ['pull_request_review', 0],
    ['pull_request_review_comment', 0],
    ['pull_request_target', 1],
    ['workflow_run', 1],
    ['issue_comment', 1],
  ])('on %s counts %d times', async (event, times) => {
    addReceipt(github, 1, { event, isFork: true })
    expect(await spent()).toBe(times)
  })

  test('counts on every event in a private repository, which takes few look-ups', async () => {
    for (let run = 1; run <= 1100; run++) addReceipt(github, 1, { run, isFork: true, event: 'pull_request' })
    for (const run of github.runs.values()) run.repository = { private: true }
    expect(await spent()).toBe(1100)
    expect(github.restRequests.filter((route) => route.includes('/runs'))).toHaveLength(2)
  })

  test('is looked up in bulk, and alone where the listing misses it', async () => {
    for (let run = 1; run <= 300; run++)
      addReceipt(github, 1, { run, isFork: true, event: run % 2 ? 'pull_request_target' : 'pull_request' })
    github.runs.get(1).created -= 20 * DAY_MS
    expect(await spent()).toBe(150)
    expect(github.restRequests).toHaveLength(3 + 4 + 1)
  })

  test('is never guessed', async () => {
    for (let run = 1; run <= 1100; run++) addReceipt(github, 1, { run, isFork: true, event: 'pull_request' })
    await expect(read()).rejects.toMatchObject(refusal({ title: expect.stringContaining('forks') }))
  })

  test('costs no request if it spent nothing', async () => {
    addReceipt(github, 0, { isFork: true, event: 'pull_request' })
    await read()
    expect(github.restRequests).toHaveLength(1)
  })
})

describe('when GitHub says no', () => {
  const inAnHour = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': Math.round(Date.now() / 1000) + 3600 }

  test.each([
    [403, 'Resource not accessible by integration', {}, /lacks `actions: read`/, /permissions/],
    [401, 'Bad credentials', {}, /401/, /valid token/],
    [403, 'API rate limit exceeded', inAnHour, /rate limit/, /within the hour/],
    [503, 'Unavailable', {}, /503/, /Try again/],
    [200, 'Welcome to the proxy', {}, /not a list/, /Try again/],
  ])('%d %s is refused with its cause', async (status, message, headers, cause, fix) => {
    answer(Infinity, status, message, headers)
    const words = { cause: expect.stringMatching(cause), fix: expect.stringMatching(fix) }
    await expect(read()).rejects.toMatchObject(refusal(words))
    expect(log).toEqual([])
  })

  test.each([
    [403, 'You have exceeded a secondary rate limit', ['Waiting 1 s for GitHub’s rate limit.']],
    [502, 'Bad gateway', []],
  ])('a passing %d is waited out', async (status, message, lines) => {
    addReceipt(github, 1)
    answer(1, status, message, { 'retry-after': '1' })
    expect(await spent()).toBe(1)
    expect(log).toEqual(lines)
  })

  test('a later page that fails gives no part of the total', async () => {
    addArtifacts(github, 150)
    addReceipt(github, 1)
    github.fault = ({ url }, response) => url.includes('&page=2') && response.writeHead(403).end()
    await expect(read()).rejects.toMatchObject({ kind: 'receipts' })
  })

  test('an empty token makes no request', async () => {
    await expect(read('')).rejects.toMatchObject(refusal({ cause: '`github_token` is empty' }))
    expect(github.restRequests).toEqual([])
  })
})
