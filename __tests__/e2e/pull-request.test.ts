import { once } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import { expect, test } from '@jest/globals'
import { expectVerdict, until } from '../support/expectations.js'
import { inJob } from '../support/job.js'
import { init, jsonl, result, server, servers } from '../support/parts.js'

const PERSON = { login: 'contributor', type: 'User' }

/** A replay gives any cost and verdict without starting the CLI. */
const spent = (cost, { inputs, isRed = false, ...spec } = {}) => ({
  files: {
    'run.jsonl': jsonl(
      init({ mcp_servers: isRed ? [{ name: 'db', status: 'failed' }] : [] }),
      result({ total_cost_usd: cost }),
    ),
  },
  inputs: { mode: 'replay', stream_file: 'run.jsonl', ...inputs },
  ...spec,
})
const onPull = (cost, { inputs, ...spec } = {}) =>
  spent(cost, { event: 'pull_request', run: 50, inputs: { comment: 'always', ...inputs }, ...spec })

test.concurrent('one comment is found past the first page, and its total outlives its rows', () =>
  inJob(async (job) => {
    for (let i = 0; i < 130; i++) job.github.addComment('Nice.', PERSON)
    for (let run = 1; run <= 11; run++)
      await job.step(onPull(0.25, { run, inputs: { upload_artifact: false } }))
    const rerun = await job.step(onPull(0.5, { run: 11, attempt: 2 }))
    expect(job.github.comments).toHaveLength(131)
    const { body } = job.github.comments[130]
    expect(body.split('\n')[0]).toBe(rerun.summary.split('\n')[0])
    expect(body).toContain('so far: \\$3.25** in 12 recorded runs')
    expect(body.match(/✅ passed/g)).toHaveLength(10)
    expect(rerun.summary).toContain('Cost of recent runs')
  }),
)

test.concurrent('under on_failure only a red run comments, and the comment turns green', () =>
  inJob(async (job) => {
    const inputs = { comment: 'on_failure' }
    await job.step(onPull(0.25, { inputs }))
    expect(job.github.comments).toEqual([])
    await job.step(onPull(0.25, { inputs, isRed: true }))
    expect(job.github.comments[0].body).toMatch(/^### ❌ MCP server `db`/)
    await job.step(onPull(0.25, { inputs, run: 51 }))
    expect(job.github.comments).toMatchObject([{ body: expect.stringMatching(/^### ✅/) }])
  }),
)

const headingsOf = ({ body }) => body.match(/^### ./gm).join(' ')

test.concurrent('a twin never hides a red result of its run, and the next attempt clears it', () =>
  inJob(async (job) => {
    for (const isRed of [true, true, false]) await job.step(onPull(0.25, { isRed }))
    expect(job.github.comments.map(headingsOf)).toEqual(['### ❌ ### ❌ ### ✅'])
    expect(job.github.comments[0].body).toMatch(/MCP server `db`[^]*`label`[^]*so far: \\\$0\.75/)
    await job.step(onPull(0.25, { attempt: 2 }))
    expect(job.github.comments.map(headingsOf)).toEqual(['### ✅'])
  }),
)

test.concurrent('a red result that a twin overwrites at the same moment is written again', () =>
  inJob(async (job) => {
    await job.step(onPull(0.25))
    const [comment] = job.github.comments
    const green = comment.body
    const overwrite = () => until(() => comment.body !== green).then(() => (comment.body = green))
    await job.step(onPull(0.25, { isRed: true, during: overwrite }))
    expect(job.github.comments.map(headingsOf)).toEqual(['### ❌'])
  }),
)

test.concurrent('the second comment of twins that posted together does not stay red', () =>
  inJob(async (job) => {
    await job.step(onPull(0.25))
    const [green] = job.github.comments.splice(0)
    await job.step(onPull(0.5, { isRed: true }))
    job.github.comments.unshift({ ...green, id: 9 })
    await job.step(onPull(0.25, { run: 51 }))
    expect(job.github.comments).toMatchObject([
      { body: expect.stringMatching(/^### ✅[^]*so far: \\\$1\.00/) },
      { body: expect.stringMatching(/^<sub>.*has moved/) },
    ])
  }),
)

test.concurrent(
  'a label gives a twin its own comment and baseline, and shows in its summary and report',
  () =>
    inJob(async (job) => {
      const labels = [{ label: 'Docs <b>' }, { label: 'Security' }]
      for (const [index, inputs] of labels.entries()) await job.step(spent(index + 1, { inputs }))
      const docs = await job.step(onPull(1.25, { inputs: labels[0] }))
      await job.step(onPull(0.25, { inputs: labels[1], isRed: true }))
      expect(job.github.comments.map(headingsOf)).toEqual(['### ✅', '### ❌'])
      expect(docs.summary).toMatch(/\*\*Docs (\\<|&lt;)b.*\+\\\$0\.25 against/)
      expect(docs.report.origin).toMatchObject({
        workflow: 'Review',
        run_id: 50,
        pull_request: 7,
        label: 'Docs <b>',
      })
    }),
)

test.concurrent('steps and matrix legs keep apart, and a push posts nothing', () =>
  inJob(async (job) => {
    const legs = [
      { matrix: { app: 'api', os: 'a' } },
      { matrix: { app: 'web', os: 'a' } },
      { matrix: { os: 'a', app: 'api' } },
      { id: 'other' },
    ]
    for (const spec of [...legs, { event: 'push', id: 'third' }]) await job.step(onPull(0.25, spec))
    expect(job.github.comments).toHaveLength(3)
  }),
)

test.concurrent.each([
  ['a person', PERSON, (body) => body],
  [
    'a person who names themselves its author',
    PERSON,
    (body) => body.replace('github-actions[bot]', PERSON.login),
  ],
  ['another bot', { login: 'digest[bot]', type: 'Bot' }, (body) => body],
])('a copy of our comment by %s is not edited', (_, user, forge) =>
  inJob(async (job) => {
    await job.step(onPull(0.25))
    const body = forge(job.github.comments[0].body)
    Object.assign(job.github.comments[0], { user, body })
    await job.step(onPull(0.5))
    expect(job.github.comments).toMatchObject([
      { body },
      { body: expect.stringContaining('so far: \\$0.50') },
    ])
  }),
)

test.concurrent.each([{ login: 'our-app[bot]', type: 'Bot' }, PERSON])(
  'a token of $login finds its own comment again',
  (poster) =>
    inJob(async (job) => {
      job.github.poster = poster
      for (const cost of [0.25, 0.5]) await job.step(onPull(cost))
      expect(job.github.comments).toMatchObject([{ body: expect.stringContaining('so far: \\$0.75') }])
    }),
)

test.concurrent('damaged state costs the history and a warning', () =>
  inJob(async (job) => {
    await job.step(onPull(0.25))
    job.github.comments[0].body = job.github.comments[0].body.replace(/state=.{20}/, 'state=?')
    const step = await job.step(onPull(0.5))
    expectVerdict(step, '')
    expect(step.annotations).toMatchObject([{ text: expect.stringContaining('damaged') }])
    expect(job.github.comments).toMatchObject([{ body: expect.stringContaining('so far: at least \\$0.50') }])
  }),
)

test.concurrent.each([
  [403, 'Resource not accessible by integration', 'pull-requests: write', 'actions: read'],
  [403, 'API rate limit exceeded', 'rate limit', 'rate limit'],
  [502, 'Bad gateway', '502', '502'],
  [undefined, 'a hang', 'did not answer', 'did not answer'],
])('GitHub answering %s (%s) only warns', (status, message, warning, note) =>
  inJob(async (job) => {
    job.github.fault = ({ url }, response) =>
      url.startsWith('/repos/') &&
      (!status ||
        response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ message })))
    const step = await job.step(onPull(0.25))
    expectVerdict(step, '')
    expect(step.annotations).toMatchObject([{ level: 'warning', text: expect.stringContaining(warning) }])
    expect(step.summary).toMatch(new RegExp(`<sub>No comparison with \`main\`: .*${note}`))
  }),
)

test.concurrent('the baseline is the base branch’s latest trustworthy report of the same leg', () =>
  inJob(async (job) => {
    const inputs = { artifact_name: 'shared' }
    const matrix = { app: 'web' }
    await job.step(spent(0.9, { run: 1, inputs, matrix }))
    await job.step(spent(7, { run: 2, inputs, matrix: { app: 'api' } }))
    await job.step(spent(0.1, { run: 2, inputs, matrix }))
    await job.step(spent(2, { run: 3, inputs, matrix, isFork: true }))
    await job.step(spent(3, { run: 4, inputs, matrix, event: 'issue_comment' }))
    await job.step(spent(4, { run: 5, inputs, matrix, branch: 'other' }))
    await job.step(spent(5, { run: 6, inputs, matrix }))
    job.github.artifacts.at(-1).expired = true
    await job.step(spent(6, { run: 7, inputs, matrix }))
    job.github.artifacts.at(-1).zip = Buffer.from('not a zip')
    const step = await job.step(onPull(0.35, { inputs, matrix }))
    expect(step.summary).toContain('+\\$0.25 against `main`')
  }),
)

test.concurrent('a check names the tool that a pull request removes, and stays green', () =>
  inJob(async (job) => {
    const check = (db, spec) => job.step({ inputs: { mode: 'check', mcp_config: servers({ db }) }, ...spec })
    expect((await check(server(), { event: 'pull_request', run: 2 })).summary).toContain(
      'no unexpired artifact',
    )
    await check(server('extra', 'refund'))
    const step = await check(server('extra', 'export'), { event: 'pull_request', run: 3 })
    expectVerdict(step, '')
    expect(step.summary).toMatch(/removes the tool `refund`.*adds the tool `export`/)
    expect(job.github.comments).toEqual([])
  }),
)

test.concurrent('the comment goes through the runner’s proxy', () =>
  inJob(async (job) => {
    const tunnels = []
    const { port } = new URL(job.github.url)
    const proxy = http.createServer().on('connect', ({ url }, client) => {
      tunnels.push(url)
      const upstream = net.connect(Number(port), '127.0.0.1')
      client.write('HTTP/1.1 200 OK\r\n\r\n')
      for (const [from, to] of [
        [client, upstream],
        [upstream, client],
      ])
        from.on('error', () => to.destroy()).pipe(to)
    })
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    const env = {
      http_proxy: `http://127.0.0.1:${proxy.address().port}`,
      GITHUB_API_URL: `http://api.localhost:${port}`,
    }
    await job.step(onPull(0.25, { env })).finally(() => proxy.close())
    expect(tunnels).toContain(`api.localhost:${port}`)
    expect(job.github.comments).toHaveLength(1)
  }),
)
