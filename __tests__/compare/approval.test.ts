// Whose review lets a widening through, and for how long.
import { expect, test } from '@jest/globals'
import { checkOut, commit, eventEnv, git, originOf } from '../support/git.js'
import { stepInProcess } from '../support/in-process-step.js'
import { inJob } from '../support/job.js'

const WORKFLOW = '.github/workflows/check.yml'
const allowing = (...allow) => ({ '.claude/settings.json': { permissions: { allow } } })
const checking = (approvers) => ({
  [WORKFLOW]: `on: pull_request\njobs:\n  check:\n    steps:\n      - uses: acme/headless-gate@v1\n        with:\n          mode: check\n          approvers: ${approvers}\n`,
})

/** Each review is a login and a state, and was given on the first commit. `later` is a second one. */
const review = ({ reviews, approvers = 'role:maintain', base = {}, later, isForbidden }) =>
  inJob(async (job) => {
    const start = commit(job, { ...allowing(), ...base })
    git(originOf(job), 'checkout', '-q', '-b', 'topic')
    const first = commit(job, allowing('Bash(curl:*)'))
    const last = later ? commit(job, later) : first
    checkOut(job, last)
    job.github.roles = { lead: 'maintain', peer: 'write', author: 'admin' }
    job.github.reviews = reviews.map(([login, state]) => ({ user: { login }, state, commit_id: first }))
    if (isForbidden) job.github.fault = (_, response) => response.writeHead(403).end()
    const pull_request = {
      number: 7,
      user: { login: 'author' },
      head: { sha: last },
      base: { ref: 'main', sha: start },
    }
    const env = eventEnv(
      job,
      'pull_request',
      { pull_request },
      { GITHUB_WORKFLOW_REF: `acme/app/${WORKFLOW}@x`, GITHUB_JOB: 'check' },
    )
    return (await stepInProcess(job, { env, inputs: { mode: 'check', approvers } })).report
  })

const BY_LEAD = [['lead', 'APPROVED']]

test.concurrent.each([
  ['a role', { reviews: BY_LEAD }],
  [
    'a login in another case, who then commented',
    { approvers: '@Lead', reviews: [...BY_LEAD, ['lead', 'COMMENTED']] },
  ],
  ['an approval before a commit that leaves the set-up alone', { reviews: BY_LEAD, later: { 'a.md': '' } }],
])('%s approves, and the row stays', async (_, given) => {
  expect(await review(given)).toMatchObject({
    conclusion: 'success',
    compared: { approval: { approved_by: 'lead' } },
    changes: expect.arrayContaining([expect.objectContaining({ effect: 'widens', subject: 'Bash(curl:*)' })]),
  })
})

test.concurrent.each([
  [
    'a lower role, or the author',
    {
      reviews: [
        ['peer', 'APPROVED'],
        ['author', 'APPROVED'],
      ],
    },
  ],
  ['an approval that was taken back', { reviews: [...BY_LEAD, ['lead', 'CHANGES_REQUESTED']] }],
  ['one before a further change to the set-up', { reviews: BY_LEAD, later: allowing('Bash') }],
  ['reviews that cannot be read', { reviews: BY_LEAD, isForbidden: true }],
  [
    'an approver that the pull request names itself',
    { approvers: 'peer', reviews: [['peer', 'APPROVED']], base: checking('lead') },
  ],
])('%s does not approve', async (_, given) => {
  const { gates } = await review(given)
  expect(gates.filter(({ status }) => status === 'fail').map(({ id }) => id)).toEqual(['change'])
})
