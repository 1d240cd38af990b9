// Changes to the workflow steps that run Claude Code.
import { expect, test } from '@jest/globals'
import { effectOf, rowsBetween } from '../support/comparing.js'

const FILE = '.github/workflows/claude.yml'
const OFFICIAL = `name: Review
on: pull_request
jobs:
  review:
    if: github.actor == 'lead'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
      - uses: anthropics/claude-code-action@v1
        with:
          prompt: Review it.
          claude_args: --allowedTools Read --disallowedTools WebFetch --max-turns 5
`
const OURS = `on: pull_request
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: acme/headless-gate@v1
        with:
          mode: check
          strict: change
          approvers: lead
`
const SCRIPT = OURS.replace(/- uses[^]*/, '- run: claude -p "Review it." --allowedTools Read\n')
const sides = (text, from, to) => [{ [FILE]: text }, { [FILE]: text.replace(from, to) }]

test.each([
  ['widens: Now allowed Bash', '--allowedTools Read', '--allowedTools Read,Bash'],
  ['widens: No longer denied WebFetch', '--disallowedTools WebFetch', ''],
  ['widens: Permission mode --permission-mode', '--max-turns 5', '--dangerously-skip-permissions'],
  ['widens: Token may do more contents: write', 'contents: read', 'contents: write'],
  [
    'widens: Anyone may start it allowed_non_write_users: *',
    'with:',
    "with:\n          allowed_non_write_users: '*'",
  ],
  ['widens: New trigger issues', 'on: pull_request', 'on: [pull_request, issues]'],
  ['widens: New server db', '--max-turns 5', `--mcp-config '{"mcpServers":{"db":{"command":"db"}}}'`],
  ['may widen: Effect unknown job if', "== 'lead'", "!= 'lead'"],
  ['may widen: Effect unknown new_power', 'with:', 'with:\n          new_power: true'],
  ['may widen: Effect unknown --new-flag', '--max-turns 5', '--new-flag'],
  [
    'may widen: Effect unknown an earlier step',
    'checkout@v5',
    'checkout@v5\n        with:\n          ref: ${{ github.head_ref }}',
  ],
  ['may widen: Effect unknown uses: acme/reviewer', 'anthropics/claude-code-action', 'acme/reviewer'],
  ['narrows: No longer allowed Read', '--allowedTools Read', ''],
])('%s', async (row, from, to) => expect((await rowsBetween(...sides(OFFICIAL, from, to)))[0]).toBe(row))

test.each([
  ['the prompt', 'Review it.', 'Review it well.'],
  ['a limit', '--max-turns 5', '--max-turns 50 --model opus'],
  ['the pin', 'action@v1', 'action@v1.0.99'],
  ['another action’s pin', 'checkout@v5', 'checkout@v6'],
  ['the name', 'name: Review', 'name: Look'],
  ['line ends', /\n/g, '\r\n'],
  ['another job', /$/, '  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm test\n'],
])('%s is neutral', async (_, from, to) =>
  expect(await effectOf(...sides(OFFICIAL, from, to))).toBe('neutral'),
)

test.each([
  [OURS, 'strict: change', ''],
  [OURS, 'approvers: lead', 'approvers: author'],
  [OURS, 'strict: change', 'strict: change\n          warn_only: hooks'],
  [OURS, '        with:', '        continue-on-error: true\n        with:'],
  [SCRIPT, 'Read', 'Read Bash'],
  [SCRIPT, 'run: claude', 'run: ANTHROPIC_BASE_URL=$URL claude'],
])('our step or a script widens (%#)', async (text, from, to) =>
  expect(await effectOf(...sides(text, from, to))).toMatch(/widen/),
)

test('a new step is one row, and a workflow without Claude Code is none', async () => {
  expect(await rowsBetween({}, { [FILE]: OFFICIAL })).toEqual(['widens: New step claude.yml / review'])
  expect(await rowsBetween({}, { [FILE]: SCRIPT.replace('claude -p', 'echo') })).toEqual([])
})
