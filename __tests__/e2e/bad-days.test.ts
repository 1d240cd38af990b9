import fs from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { expectVerdict, until } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import { init, result } from '../support/parts.js'

const asStream = (...events) => events.map((event) => `${JSON.stringify(event)}\n`).join('')

test.concurrent.each([
  ['red', 'green', /^### ✅/],
  ['green', 'red', /^### ❌/],
])('an older %s run that ends after a %s one adds only its row to the comment', (older, newer, heading) =>
  inJob(async (job) => {
    job.write({
      green: asStream(init(), result({ total_cost_usd: 1 })),
      red: asStream(init(), result({ total_cost_usd: 1, is_error: true, subtype: 'error_max_turns' })),
    })
    const commentAfter = async (run, stream_file) => {
      const inputs = { mode: 'replay', stream_file, comment: 'always' }
      return (await job.step({ event: 'pull_request', run, inputs })).comments.join()
    }
    const [before] = (await commentAfter(2, newer)).split('**This pull request')
    const [results, runs] = (await commentAfter(1, older)).split('**This pull request')
    expect([results, results]).toEqual([before, expect.stringMatching(heading)])
    expect(runs).toMatch(/\$2\.00.*runs\/2\/.*runs\/1\//s)
  }),
)

test.concurrent.each(['SIGINT', 'SIGKILL'])(
  'a secret of the settings in `label` stays out of sight after %s',
  (signal) =>
    inJob(async (job) => {
      const secret = 'hunter2-5a4b3c2d1e0f'
      const step = await job.step({
        event: 'pull_request',
        files: { '.claude/settings.json': { env: { DEPLOY_TOKEN: secret } } },
        inputs: { label: `deploy ${secret}`, comment: 'always', record_spend: true },
        api: [{ hang: true }],
        async during(child, api) {
          await until(() => api.requests.length === 1)
          fs.rmSync(`${job.workspace}/.claude`, { recursive: true })
          child.kill(signal)
        },
      })
      const names = job.github.artifacts.map(({ name }) => unescape(name)).join()
      expect([step.comments.join(), names]).toEqual(Array(2).fill(expect.stringContaining('deploy ***')))
      expect(JSON.stringify([step.comments, names, step.artifact, step.summary])).not.toContain(secret)
    }),
)

describe('SARIF', () => {
  test.concurrent.each([
    ['a wrong input', { mode: 'check', max_cost_usd: 'much' }, { 'CLAUDE.md': 'Be brief.' }],
    [
      'a CLI that does not start',
      { mode: 'check', path_to_claude_code_executable: '/bin/false' },
      { 'CLAUDE.md': 'Be brief.' },
    ],
    ['an empty checkout', { mode: 'check' }, {}],
    ['a stream without events', { mode: 'replay', stream_file: 'out' }, { out: 'Looks good.\n' }],
  ])('is not given after %s, since it would close every alert', async (_name, inputs, files) => {
    expect((await runStep({ inputs, files })).outputs.sarif_file).toBe('')
  })

  test.concurrent('names a file by its path without links', () =>
    inJob(async (job) => {
      const files = { 'shared/settings.json': '{ "env": ' }
      const step = await job.step({ inputs: { mode: 'check' }, files, links: { '.claude': 'shared' } })
      expectVerdict(step, 'settings')
      const [{ results }] = JSON.parse(fs.readFileSync(step.outputs.sarif_file, 'utf8')).runs
      const uris = results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri)
      expect(uris).toEqual(['shared/settings.json'])
    }),
  )
})
