import { example } from '../support/examples.js'
import { check } from '../support/set-ups.js'

const official = (...inputs) =>
  check({
    '.github/workflows/review.yml': `on: pull_request
jobs:
  review:
    steps:
      - uses: anthropics/claude-code-action@v1
        with:
${inputs.map((line) => `          ${line}\n`).join('')}`,
  })
const summing = (input) => official('prompt: Sum up the change.', input)

example('workflows/input-ignored', summing, {
  'an input from before v1': 'allowed_tools: Read,Edit',
  'its flag': 'claude_args: --allowedTools Read,Edit',
})
example('workflows/argument-dropped', (folder) => summing(`claude_args: --add-dir ${folder}`), {
  'a shell variable, which nothing expands': '$RUNNER_TEMP',
  'an expression': '${{ runner.temp }}',
})
example('workflows/rule-mangled', (rules) => summing(`claude_args: --allowedTools ${rules}`), {
  'a rule with a space and no quotes': 'Bash(make lint:*)',
  'a quoted rule': '"Bash(make lint:*)"',
})
example(
  'workflows/call-not-allowed',
  (rules) =>
    official('prompt: Post a review with `gh pr comment`.', `claude_args: --allowedTools "${rules}"`),
  {
    'a command that no rule allows': 'Read',
    'a rule for it': 'Read,Bash(gh pr comment:*)',
  },
)
example(
  'workflows/review-not-posted',
  (flag) =>
    official(
      'plugins: code-review@claude-code-plugins',
      `prompt: /code-review:code-review \${{ github.event.number }}${flag}`,
    ),
  {
    'the command with no flag': '',
    'the command with `--comment`': ' --comment',
  },
)
