import { example } from '../support/examples.js'
import { assistant, init, result } from '../support/parts.js'
import { recorded } from '../support/samples.js'
import { check } from '../support/set-ups.js'

const ending = (inputs) => (fields) => recorded([init(), result(fields)], inputs)
const given = (inputs) => recorded([init(), result()], inputs)
const POST = 'gh pr comment 7 --body "Two defects."'
const POSTED = { content: 'https://github.com/acme/app/pull/7#issuecomment-1' }

function calling(command, outcome, inputs) {
  const use = assistant([{ type: 'tool_use', id: 'a', name: 'Bash', input: { command } }])
  const content = [{ type: 'tool_result', tool_use_id: 'a', ...outcome }]
  return recorded(
    [init({ tools: ['Bash'] }), use, { type: 'user', session_id: 'one', message: { content } }, result()],
    inputs,
  )
}

example('setup/cli-start', (claude_args) => check({}, { claude_args }), {
  'a misspelt flag': '--max-trns 3',
  'the right flag': '--max-turns 3',
})
example('setup/invalid-input', (max_cost_usd) => given({ max_cost_usd }), {
  'a word for an amount': 'two',
  'a number': 2,
})
example('setup/unknown-input', given, { hyphens: { 'max-turns': 3 }, underscores: { max_turns: 3 } })
example('setup/skipped-env-line', (claude_env) => given({ claude_env }), {
  'a shell assignment': 'STAGE=ci',
  'a name, a colon and a value': 'STAGE: ci',
})

example(
  'completion/required-call',
  (command) => calling(command, { content: '' }, { must_call: 'Bash(gh pr comment:*)' }),
  {
    'a run that only read the diff': 'gh pr diff 7',
    'one that posted its comment': POST,
  },
)
example('completion/required-call-impossible', (must_call) => calling(POST, POSTED, { must_call }), {
  'a tool that the run does not have': 'mcp__github__add_comment',
  'one that it has': 'Bash(gh pr comment:*)',
})
example('completion/delivery-failed', (outcome) => calling(POST, outcome), {
  'a comment that GitHub refused': {
    is_error: true,
    content: 'Exit code 1\nGraphQL: Resource not accessible by integration',
  },
  'one that was posted': POSTED,
})
example('completion/error', ending(), {
  'a prompt that is too long': { is_error: true, terminal_reason: 'prompt_too_long' },
  'a run that finished': { terminal_reason: 'completed' },
})

example('budget/exceeded', (total_cost_usd) => ending({ max_cost_usd: 2 })({ total_cost_usd }), {
  'a cent too much': 2.01,
  'exactly the budget': 2,
})
example('budget/unknown-cost', (total_cost_usd) => ending({ max_cost_usd: 2 })({ total_cost_usd }), {
  'a result with no cost': undefined,
  'one with a cost': 0.5,
})

const json_schema = { type: 'object', properties: { verdict: { enum: ['pass', 'fail'] } } }
const saying = (inputs) => (verdict) =>
  ending({ json_schema, ...inputs })({ structured_output: verdict && { verdict } })

example('output/missing', saying(), { 'a result with no output': undefined, 'one with output': 'pass' })
example('output/invalid', saying(), {
  'a value that the schema does not list': 'maybe',
  'one that it lists': 'pass',
})
example('output/not-a-pass', saying({ pass_schema: { properties: { verdict: { const: 'pass' } } } }), {
  'a verdict that is valid, and not a pass': 'fail',
  'a pass': 'pass',
})

const rehearsing = (inputs) => (deny) =>
  check({ '.claude/settings.json': { permissions: { deny } } }, { allowed_tools: 'Bash', ...inputs })

example('permissions/not-denied', rehearsing({ must_deny: 'Bash(git push origin main)' }), {
  'a rule for the bare command only': ['Bash(git push)'],
  'a rule that takes any arguments': ['Bash(git push:*)'],
})
example('permissions/not-allowed', rehearsing({ must_allow: 'Bash(git status)' }), {
  'a deny rule that is too wide': ['Bash(git:*)'],
  'a narrower one': ['Bash(git push:*)'],
})
example('permissions/guard-gap', rehearsing({ rehearse_guards: true }), {
  'a rule that `git push origin --force` gets past': ['Bash(git push --force:*)'],
  'a rule for all of git': ['Bash(git:*)'],
})
