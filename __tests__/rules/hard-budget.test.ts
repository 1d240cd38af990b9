import { runInProcess } from '../support/in-process-step.js'
import { capped, DONE, SPLIT, withAgents, withLongAnswers } from '../support/long-answers.js'
import { startMessagesApi } from '../support/messages-api.js'
import { bash, realCli, REVIEW, say } from '../support/parts.js'
import { describeRule, live } from '../support/samples.js'

const reportOf = (spec, wanted) => async () => (await withLongAnswers(spec, wanted, runInProcess)).report
const SEARCH = { tool: 'WebSearch', input: { query: 'release notes' } }
const searching = (budget) =>
  live(capped(budget, { inputs: { claude_args: '--allowedTools WebSearch' }, api: [SEARCH, say('done')] }))
const calling = (path, body) =>
  bash(
    `node -e 'fetch(process.env.ANTHROPIC_BASE_URL + "${path}", { method: "POST", headers: { "x-api-key": process.env.ANTHROPIC_API_KEY }, body: process.argv[1] })' '${JSON.stringify(body)}'`,
  )
const wrapped = (setUp, spec) =>
  capped(2, {
    ...spec,
    files: { wrapper: `#!/bin/sh\n${setUp}\nexec ${realCli()} "$@"\n` },
    inputs: { path_to_claude_code_executable: './wrapper' },
  })

describeRule('budget/exhausted', {
  invalid: {
    'an endless answer': [
      reportOf(capped(0.5, { inputs: { json_schema: REVIEW } }), () => [DONE, 100_000]),
      /\$0\.[34]\d of \$0\.50 spent.*128,000 tokens/s,
    ],
    'a budget below one request': [
      live(capped(0.01)),
      /\$0\.00 of \$0\.010 spent.*`count_tokens` failed \(HTTP 404\)/s,
    ],
    'a search on a small budget': [searching(2), /web search.*--disallowedTools WebSearch/s],
  },
  valid: {
    'a long answer that fits': reportOf(capped(2), () => [DONE, 35_000]),
    'a search that fits': searching(6),
  },
})

describeRule('budget/unpriced-model', {
  invalid: {
    'a fallback without a price': [
      live(capped(2, { inputs: { claude_args: '--fallback-model house-model-7' }, api: [{ status: 529 }] })),
      /house-model-7/,
    ],
  },
  valid: {
    'a model with a thinking budget': live(
      capped(0.6, { inputs: { claude_args: '--model claude-sonnet-4-5' } }),
    ),
  },
})

const REQUEST = { model: 'claude-haiku-5-5', max_tokens: 10, messages: [] }
describeRule('budget/unbounded-request', {
  invalid: {
    'a server tool': [
      live(
        capped(2, {
          api: [
            calling('/v1/messages', { ...REQUEST, tools: [{ type: 'web_fetch_20250910' }] }),
            say('done'),
          ],
        }),
      ),
      /web_fetch_20250910/,
    ],
  },
  valid: { 'a plain call': live(capped(2, { api: [calling('/v1/messages', REQUEST), say('done')] })) },
})

describeRule('budget/refused-route', {
  invalid: {
    'a batch': [
      live(capped(2, { api: [calling('/v1/messages/batches', {}), say('done')] })),
      /POST \/v1\/messages\/batches/,
    ],
  },
  valid: {
    'a count': live(capped(2, { api: [calling('/v1/messages/count_tokens', REQUEST), say('done')] })),
  },
})

describeRule('budget/shortened-answer', {
  invalid: {
    'answers that outgrow their shares': [reportOf(capped(4, SPLIT), withAgents(4, 48_000)), /cut short/],
  },
  valid: { 'a long answer of a lone subagent': reportOf(capped(2, SPLIT), withAgents(1, 35_000)) },
})

describeRule('budget/unsettled-request', {
  invalid: {
    'a gateway timeout': [
      live(capped(10, { api: [{ status: 504 }, say('done')] })),
      /is an estimate, for 1 incomplete API response/,
    ],
  },
  valid: { 'an overloaded API': live(capped(10, { api: [{ status: 529 }, say('done')] })) },
})

describeRule('budget/unmetered-spend', {
  invalid: {
    'a wrapper with a base URL of its own': [
      async () => {
        const other = await startMessagesApi()
        return live(wrapped(`export ANTHROPIC_BASE_URL=${other.env.ANTHROPIC_BASE_URL}`, {}))().finally(
          other.close,
        )
      },
      /100 output tokens and only 0 were metered/,
    ],
  },
  valid: { 'a wrapper that changes nothing': live(wrapped('', {})) },
})
