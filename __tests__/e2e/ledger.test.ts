import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { expectNowhere, expectVerdict, until } from '../support/expectations.js'
import { inJob } from '../support/job.js'
import { ALLOW, bash, costing, GITHUB_TOKEN, init, jsonl, result, ROOT } from '../support/parts.js'
import { addArtifacts, addReceipt, receiptsOn } from '../support/receipts.js'

const DAILY = { max_daily_cost_usd: 1 }
const PULL = { max_pull_request_cost_usd: 1, compare_with_base: false }
const RECORD = { record_spend: true }
const shown = ({ summary }) => summary.replaceAll('\\', '')
const inJobTest = (name, body) => test.concurrent(name, () => inJob((job) => body(job, job.github)))

describe('a receipt', () => {
  inJobTest(
    'is left by each of two equal steps, outlives the artifact and holds no secret',
    async (job, github) => {
      const inputs = { ...RECORD, retention_days: 1, label: 'for hunter2-token', redact: 'hunter2-token' }
      for (const upload_artifact of [true, false])
        expectVerdict(await job.step({ inputs: { ...inputs, upload_artifact }, api: [costing(0.25)] }), '')
      const receipt = {
        costUsd: 0.25,
        isPartial: false,
        hasFailed: false,
        workflow: 'Review',
        label: expect.stringMatching(/^for (?!hunter)/),
      }
      expect(receiptsOn(github)).toMatchObject([receipt, receipt])
      expect(github.artifacts.filter(({ expires }) => expires)).toMatchObject([
        { name: expect.not.stringContaining('receipt') },
      ])
      expect(github.restRequests).toEqual([])
      expect((await job.step({ inputs: { mode: 'spend' } })).outputs.total_cost_usd).toBe('0.5')
    },
  )

  test.concurrent.each([
    ['SIGINT', { costUsd: 0.006 }],
    ['SIGKILL', { isPartial: true }],
  ])('is left once after %s, for what was known', (signal, amount) =>
    inJob(async (job) => {
      const during = (child, api) => until(() => api.requests.length > 1).then(() => child.kill(signal))
      await job.step({
        inputs: { ...RECORD, claude_args: ALLOW },
        api: [bash('true'), { hang: true }],
        during,
      })
      expect(receiptsOn(job.github)).toMatchObject([{ ...amount, hasFailed: true, label: 'claude' }])
    }),
  )

  inJobTest('is left by the post step when a cancel cuts its upload short', async (job, github) => {
    let isHeld = false
    github.fault = ({ url }) => !isHeld && url.includes('/blobs/') && (isHeld = true)
    const during = (child) => until(() => isHeld).then(() => child.kill('SIGINT'))
    await job.step({ inputs: { ...RECORD, upload_artifact: false }, api: [costing(0.25)], during })
    expect(github.artifacts).toHaveLength(2)
    expect(receiptsOn(github)).toMatchObject([{ costUsd: 0.25 }])
  })

  inJobTest('that cannot be written is a warning on every surface', async (job, github) => {
    github.fault = (_, response) => response.writeHead(403).end('{}')
    const step = await job.step({ inputs: { ...RECORD, upload_artifact: false }, api: [costing(0.25)] })
    expectVerdict(step, '')
    const words = /receipt was not written.*\$0\.25/
    expect(step.annotations).toMatchObject([{ level: 'warning', text: expect.stringMatching(words) }])
    expect(shown(step)).toMatch(words)
  })

  inJobTest('is neither read nor left in check', async (job, github) => {
    expectVerdict(await job.step({ inputs: { mode: 'check', ...DAILY, ...RECORD } }), '')
    expect([receiptsOn(github), github.restRequests]).toEqual([[], []])
  })

  inJobTest('of a replay adds only what no other step recorded, through a resume', async (job) => {
    const total = async () => (await job.step({ inputs: { mode: 'spend' } })).outputs.total_cost_usd
    const replay = (...files) =>
      job.step({ inputs: { ...RECORD, mode: 'replay', stream_file: files.join('\n') } })
    const first = await job.step({ inputs: RECORD, api: [costing(0.5)] })
    const claude_args = `--resume ${first.outputs.session_id}`
    const second = await job.step({ inputs: { claude_args }, api: [costing(0.25)] })
    await replay(first.outputs.stream_file)
    expect(await total()).toBe('0.5')

    job.write({ 'other.jsonl': jsonl(init(), result({ total_cost_usd: 2 })) })
    await replay(second.outputs.stream_file)
    await replay(first.outputs.stream_file, second.outputs.stream_file, 'other.jsonl')
    expect(await total()).toBe('2.75')
  })

  inJobTest('of a replay without a recording stands for an unknown cost', async (job, github) => {
    const step = await job.step({ inputs: { ...RECORD, mode: 'replay', stream_file: '' } })
    expectVerdict(step, 'setup')
    expect(step.findings[0].message).toMatch(/^Claude Code did not run.*skips itself/)
    expect(receiptsOn(github)).toMatchObject([{ costUsd: 0, isPartial: true }])
  })
})

describe('a cap', () => {
  inJobTest('lowers the budget, and the finding names it', async (job, github) => {
    addReceipt(github, 0.7)
    const step = await job.step({ inputs: { ...DAILY, max_cost_usd: 5 }, api: [costing(0.4)] })
    expectVerdict(step, 'budget')
    expect(step.report.max_cost_usd).toBe(0.3)
    expect(step.findings).toMatchObject([
      { fix: expect.stringMatching(/\$0\.70 .* Raise `max_daily_cost_usd`/) },
    ])
    expect(shown(step)).toContain('$1.10 of $1.00')
    expect(receiptsOn(github)[1]).toMatchObject({ costUsd: 0.4, hasFailed: true })
  })

  inJobTest('leaves a lower budget alone, and each has its own receipts', async (job, github) => {
    addReceipt(github, 0.5, { hoursAgo: 31 * 24, content: { pullRequest: 7 } })
    addReceipt(github, 0.2, { hoursAgo: 29 * 24, content: { pullRequest: 7, isPartial: true } })
    addReceipt(github, 0.4, { content: { pullRequest: 8 } })
    const inputs = { ...DAILY, ...PULL, max_cost_usd: 0.5 }
    const step = await job.step({ event: 'pull_request', inputs, api: [costing(0.1)] })
    expectVerdict(step, '')
    expect(step.report.max_cost_usd).toBe(0.5)
    expect(shown(step)).toMatch(/` \$0\.50 of \$1\.00.*daily.*\n.*at least \$0\.30 of \$1\.00.*pull_request/)
  })

  inJobTest('for a pull request reaches back to its opening', async (job, github) => {
    addReceipt(github, 1, { hoursAgo: 40 * 24, content: { pullRequest: 7 } })
    const issue = { number: 7, pull_request: {}, created_at: new Date(Date.now() - 41 * 864e5) }
    const env = { GITHUB_EVENT_PATH: path.join(job.workspace, 'event.json') }
    const step = await job.step({
      event: 'issue_comment',
      files: { 'event.json': { issue } },
      env,
      inputs: PULL,
    })
    expectVerdict(step, 'budget')
    expect([step.requests, step.outputs.total_cost_usd]).toEqual([[], '0'])
  })

  inJobTest('for a pull request says that it does not apply to a push', async (job, github) => {
    const step = await job.step({ inputs: PULL })
    expectVerdict(step, '')
    expect(step.summary).toContain('`max_pull_request_cost_usd` does not apply')
    expect(github.restRequests).toEqual([])
  })

  inJobTest('shows "at least" in a re-run whose first attempt is gone', async (job) => {
    const step = await job.step({ attempt: 2, inputs: DAILY, api: [costing(0.1)] })
    expect(step.report.caps).toEqual([
      { input: 'max_daily_cost_usd', limit_usd: 1, used_usd: 0.1, is_partial: true },
    ])
  })

  inJobTest('spends nothing if the deadline comes before the receipts', async (job, github) => {
    github.fault = ({ url }) => url.startsWith('/repos/')
    const step = await job.step({ inputs: { ...DAILY, timeout_minutes: 0.02, warn_only: 'completion' } })
    expectVerdict(step, 'setup')
    expect(step.requests).toEqual([])
  })
})

describe('the report', () => {
  function addWeek(github) {
    addReceipt(github, 9, { run: 10, hoursAgo: 7 * 24 + 1 })
    addReceipt(github, 3, { run: 11, hoursAgo: 7 * 24 - 1, content: { workflow: 'Nightly', label: 'audit' } })
    addReceipt(github, 0.75, { run: 12, content: { pullRequest: 7, hasFailed: true } })
    addReceipt(github, 0.25, { run: 12, content: { pullRequest: 7 } })
  }
  const command = (job, args, env = { GH_TOKEN: GITHUB_TOKEN }) =>
    job.start(process.execPath, [path.join(ROOT, 'dist/cli/index.js'), 'spend', ...args], {
      ...env,
      GITHUB_API_URL: job.github.url,
    }).done

  inJobTest('shows the total, the days and the tables', async (job, github) => {
    addWeek(github)
    const step = await job.step({ inputs: { mode: 'spend', path_to_claude_code_executable: 'absent' } })
    expectVerdict(step, '')
    expect(step.outputs.total_cost_usd).toBe('4')
    expect(step.summary.match(/^\d{4}-\d\d-\d\d {2}[█░]{32}/gm)).toHaveLength(8)
    for (const wanted of [
      '$4.00 in the last 7 days · 3 steps',
      '$0.75 of $4.00 (19%) went to failed runs',
      '| Nightly | $3.00 | 1 | 0% |\n| Review | $1.00 | 2 | 75% |',
      '| Nightly | +$3.00 | $0.00 → $3.00 | 0 → 1 | none → $3.00 |\n| Review | -$8.00 | $9.00 → $1.00 | 1 → 1 | $9.00 → $1.00 |',
      '| audit | $3.00 |',
      '| [#7](http://github.localhost/acme/app/pull/7) | $1.00 |',
      '| [11](http://github.localhost/acme/app/actions/runs/11) Nightly | $3.00 |',
    ])
      expect(shown(step)).toContain(wanted)
  })

  test.concurrent.each([
    ['has expired', 0, { GITHUB_RETENTION_DAYS: '10' }, /does not keep artifacts that long/],
    ['is too large', 20_101, {}, /too many artifacts/],
  ])('stands without the period before if that %s', (_, others, env, words) =>
    inJob(async (job) => {
      addArtifacts(job.github, others, { hoursAgo: 8 * 24 })
      addWeek(job.github)
      const step = await job.step({ inputs: { mode: 'spend' }, env })
      expectVerdict(step, '')
      expect([step.outputs.total_cost_usd, step.report.spend.workflow_changes]).toEqual(['4', undefined])
      expect(step.summary).toMatch(words)
    }),
  )

  inJobTest('shows a cap that has room, and leaves no receipt', async (job, github) => {
    addWeek(github)
    const step = await job.step({ inputs: { mode: 'spend', max_daily_cost_usd: 2 } })
    expect(step.report.gates).toContainEqual(
      expect.objectContaining({ status: 'pass', reason: '$1.00 of the $2.00 in `max_daily_cost_usd`' }),
    )
    expect(shown(step)).toContain('$1.00 of $2.00 used')
    expect(receiptsOn(github)).toHaveLength(4)
  })

  inJobTest('keeps a receipt’s text as text', async (job, github) => {
    const workflow = '<img src=x> | [a](b) @team\n::error::x ##[error]y'
    addReceipt(github, 1, { content: { workflow, label: GITHUB_TOKEN } })
    const step = await job.step({ inputs: { mode: 'spend' } })
    expectVerdict(step, '')
    expectNowhere(step, GITHUB_TOKEN)
    expect(step.summary).not.toMatch(/(?<!\\)<img|\[a\]\(|@team/)
    expect(step.log).not.toMatch(/^\s*::error|##\[/m)
  })

  inJobTest('gives no total without the receipts', async (job, github) => {
    github.fault = ({ url }, response) => url.startsWith('/repos/') && response.writeHead(403).end()
    const step = await job.step({ inputs: { mode: 'spend' } })
    expectVerdict(step, 'setup')
    expect(step.outputs.total_cost_usd).toBe('')
  })

  inJobTest('is printed by the command, as text or JSON', async (job, github) => {
    addWeek(github)
    const text = await command(job, [
      '--repository',
      'https://github.com/acme/app.git',
      '--max-cost-usd',
      '3',
    ])
    expect(text).toMatchObject({ exit: 1, stdout: expect.stringMatching(/\$3\.00 +1 +0% +Nightly/) })
    expect(text.stdout).toMatch(/-\$8\.00 +\$9\.00 → \$1\.00 .*Review/)
    expect(await command(job, ['--repository', 'acme/app', '--max-daily-cost-usd', '1'])).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining('The daily cap is used up'),
    })
    const json = await command(job, ['--repository', 'acme/app', '--spend-days', '1', '--json'])
    expect(JSON.parse(json.stdout)).toMatchObject({
      mode: 'spend',
      total_cost_usd: 1,
      spend: { by_pull_request: [{ pull_request: 7, steps: 2, failed_cost_usd: 0.75 }] },
    })
  })

  test.concurrent.each([
    [[], undefined, /--repository/],
    [['--repository', 'app'], undefined, /OWNER\/NAME/],
    [['--repository', 'acme/other'], undefined, /acme\/other/],
    [['--repository', 'acme/app', '--spend-days', '0'], undefined, /1 to 400/],
    [['--repository', 'acme/app'], {}, /GH_TOKEN/],
  ])('the command refuses %j', async (args, env, words) => {
    const { exit, stdout, stderr } = await inJob((job) => command(job, args, env))
    expect([exit, stdout + stderr]).toEqual([2, expect.stringMatching(words)])
  })
})
