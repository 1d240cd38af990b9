import { stepInProcess } from '../support/in-process-step.js'
import { inJob } from '../support/job.js'
import { addReceipt } from '../support/receipts.js'
import { describeRule } from '../support/samples.js'

/** A step that follows one receipt. */
const after = (costUsd, receipt, inputs, spec) => () =>
  inJob(async (job) => {
    addReceipt(job.github, costUsd, receipt)
    return (await stepInProcess(job, { inputs, ...spec })).report
  })

const DAILY = { max_daily_cost_usd: 1 }
const PULL = { max_pull_request_cost_usd: 1 }
const ON_PULL = { event: 'pull_request' }
const SPEND = { mode: 'spend', max_cost_usd: 1 }
const UNKNOWN = { content: { isPartial: true } }

describeRule('setup/receipts', {
  invalid: {
    'an empty token': [after(0.1, {}, { ...DAILY, github_token: '' }), /`github_token` is empty/],
    'a token without access': [
      after(0.1, {}, DAILY, { env: { GITHUB_REPOSITORY: 'acme/closed' } }),
      /actions: read/,
    ],
  },
  valid: {
    'receipts that can be read': [after(0.1, {}, DAILY), { caps: [{ input: 'max_daily_cost_usd' }] }],
    'a receipt with no cap': [
      after(0.1, {}, { record_spend: true, github_token: '' }),
      { prompt_sent: true },
    ],
  },
})

describeRule('budget/cap-reached', {
  invalid: {
    'a day that is used up exactly': [after(1, {}, DAILY), /\$1\.00 of the \$1\.00 in `max_daily_cost_usd`/],
    'a pull request': [
      after(2, { content: { pullRequest: 7, isPartial: true } }, PULL, ON_PULL),
      /at least \$2\.00/,
    ],
    'a step that only checks the cap': [after(1, {}, { ...DAILY, mode: 'spend' }), /daily cap is used up/],
    'a softened and ignored cap': [
      after(2, {}, { ...DAILY, warn_only: 'budget', ignore: 'budget/cap-reached' }),
      /used up/,
    ],
  },
  valid: {
    yesterday: after(2, { hoursAgo: 25 }, DAILY),
    'yesterday, in a report of the week': after(2, { hoursAgo: 25 }, { ...DAILY, mode: 'spend' }),
    'another pull request': after(2, { content: { pullRequest: 8 } }, PULL, ON_PULL),
  },
})

describeRule('budget/period-exceeded', {
  invalid: {
    'an expensive week': [after(2, {}, SPEND), /last 7 days cost \$2\.00, over the budget of \$1\.00/],
    'less than a cent too much': [after(1.001, {}, SPEND), /\$1\.001 is more than \$1/],
  },
  valid: { 'the budget exactly': after(1, {}, SPEND), 'no budget': after(2, {}, { mode: 'spend' }) },
})

describeRule('budget/period-incomplete', {
  invalid: {
    'an unknown cost': [after(0.5, UNKNOWN, SPEND), /at least \$0\.50/],
    'an erased attempt': [after(0.5, { content: { attempt: 2 } }, SPEND), /at least/],
    'a short retention': [after(0.5, {}, SPEND, { env: { GITHUB_RETENTION_DAYS: '3' } }), /at least/],
  },
  valid: {
    'a whole total': after(0.5, {}, SPEND, { env: { GITHUB_RETENTION_DAYS: '7' } }),
    'no budget': after(0.5, UNKNOWN, { mode: 'spend' }),
  },
})
