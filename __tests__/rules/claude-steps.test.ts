import { expect, test } from '@jest/globals'
import { hook } from '../support/parts.js'
import { proposing } from '../support/proposing.js'
import { describeRule, live } from '../support/samples.js'
import { check } from '../support/set-ups.js'

const FILE = '.github/workflows/review.yml'
const SHA = '787c5a0c'.repeat(5)
const POSTS = 'Review the change, and post the review with `gh pr comment`.'
const CAN_POST = '{contents: read, pull-requests: write, id-token: write}'
const PLUGIN = { plugins: 'code-review@claude-code-plugins' }
const JOB_TOKEN = { github_token: '${{ github.token }}' }

/** The first input is on line 8. */
const workflow = (steps, permissions = CAN_POST) =>
  `on: pull_request\njobs:\n  review:\n    permissions: ${permissions}\n    steps:\n${steps}`
const uses = (action, inputs) =>
  `      - uses: anthropics/${action}\n        with:\n${Object.entries(inputs)
    .map(([name, value]) => `          ${name}: ${String(value).replaceAll('\n', '\n            ')}\n`)
    .join('')}`
const official = (inputs, ref = 'v1') => uses(`claude-code-action@${ref}`, inputs)
const withArgs = (claude_args, ref = 'v1') => official({ claude_args, prompt: 'Sum up.' }, ref)
const asking = (prompt, tools = 'Read', inputs = {}) =>
  official({ prompt, claude_args: `--allowedTools "${tools}"`, ...inputs })
const script = (line) => `      - run: ${line}\n`
const having = (steps, files = {}, permissions = CAN_POST) =>
  check({ [FILE]: workflow(steps, permissions), ...files })
const fixing = (from, to) => [having(from), to ? { [FILE]: workflow(to) } : {}]
const at = (line) => `${FILE}:${line}`
const gateOf = async (spec) => (await live(spec)()).gates.find(({ id }) => id === 'workflows')

const SOUND = live(
  having(
    [
      asking(POSTS, 'Bash(gh pr comment:*)', JOB_TOKEN),
      asking('Use `gh issue edit`.', 'Bash(gh issue edit ${{ github.event.number }} --add-label:*)'),
      asking('Run `git diff HEAD~1`. Never run `gh pr merge`.'),
      official({ prompt: 'Run `make lint`.', settings: `'{"permissions": {"allow": ["Bash(make:*)"]}}'` }),
      official({ prompt: 'Run `make lint`.', claude_args: '--dangerously-skip-permissions' }),
      official({ prompt: 'Commit it, and run `git push`.', track_progress: true, allowed_tools: "''" }),
      official({ direct_prompt: 'Sum up.', allowed_tools: '|\nRead\nBash(make lint:*)' }, 'beta'),
      official({ allowed_tools: 'Read' }, SHA),
      asking(POSTS).replace('anthropics', 'fork'),
      official({ prompt: POSTS, claude_args: '${{ steps.setup.outputs.args }}' }),
      official({ ...PLUGIN, prompt: '/code-review:code-review ${{ github.event.number }} --comment' }),
      official({ plugins: 'code-review@claude-plugins-official', prompt: '/code-review' }),
      withArgs(`|\n# Why\n--allowedTools Bash(gh:*),View \\\n--system-prompt 'It costs $5.'`),
      script('claude -p "Sum up." --allowedTools Read "Bash(git log:*)"'),
    ].join(''),
  ),
)
const valid = { 'steps that work': SOUND }

describeRule('workflows/input-ignored', {
  valid,
  invalid: {
    'an input from before v1': [
      having(official({ allowed_tools: 'Read,Edit' })),
      /removed in v1\.0\.0.*`--allowedTools "Read,Edit"`/s,
      at(8),
    ],
    'an input that is newer than the commit': [
      having(official({ plugins: 'a@b' }, `${SHA} # v1.0.14`)),
      /@v1\.0\.14.*Pin `v1\.0\.15` or later/s,
      at(8),
    ],
    'a misspelt input of the base action': [
      having(uses('claude-code-base-action@beta', { 'allowed-tools': 'Read' })),
      /Did you mean `allowed_tools`/,
      at(8),
    ],
  },
  repaired: {
    'two limits': fixing(
      official({ max_turns: 5, prompt: 'Go.', disallowed_tools: '|\nBash(rm -r:*)\nWebFetch' }),
      official({
        claude_args: '|\n--max-turns 5\n--disallowedTools "Bash(rm -r:*),WebFetch"',
        prompt: 'Go.',
      }),
    ),
    'allowed tools': fixing(official({ allowed_tools: 'Bash' })),
  },
})

describeRule('workflows/rule-mangled', {
  valid,
  invalid: {
    'a list without quotes': [
      having(withArgs('|\n--model sonnet\n--allowedTools Read,Bash(make lint:*),Bash(git log --stat)')),
      /`Bash\(make lint:\*\)`, `Bash\(git log --stat\)` fall apart/,
      at(10),
    ],
    'a rule that an older release widens': [
      having(withArgs('--allowedTools Bash(gh:*)', 'v1.0.99')),
      /passes on `Bash` alone/,
      at(8),
    ],
    'rules that only a line break separates': [
      having(withArgs('|\n--disallowedTools "Edit\nWrite"')),
      /Separate the rules with commas/,
      at(9),
    ],
    'quotes that a YAML block keeps': [
      having(official({ disallowed_tools: '|\n"WebFetch"' }, 'beta')),
      /a quote or a bracket/,
      at(9),
    ],
    'a tool in lower case': [having(withArgs('--disallowedTools bash')), /Write `Bash`/, at(8)],
    'a bracket that the shell refuses': [
      having(script('claude -p Go --allowedTools Bash(git log:*)')),
      /syntax error/,
      at(6),
    ],
  },
  repaired: {
    'a deny rule': fixing(
      withArgs('--disallowedTools Edit,Bash(git push:*)'),
      withArgs('--disallowedTools Edit,"Bash(git push:*)"'),
    ),
    'an allow rule that allowed everything': fixing(
      withArgs('--allowedTools Bash(gh:*)', 'v1.0.99'),
      withArgs('--allowedTools "Bash(gh:*)"', 'v1.0.99'),
    ),
    'an allow rule that allowed nothing': fixing(withArgs('--allowedTools Bash(git log:*)')),
    'a deny rule that denied everything': fixing(withArgs('--disallowedTools Bash(rm:*)', 'v1.0.99')),
  },
})

describeRule('workflows/argument-dropped', {
  valid,
  invalid: {
    'a variable': [having(withArgs('--add-dir "$HOME/x"')), /drops `\$HOME`/, at(8)],
    'the flags after a comment': [
      having(withArgs('|\n--model sonnet # cheap\n--max-turns 5')),
      /drops `--max-turns` and all that follows/,
      at(10),
    ],
    'an MCP config beside a server of the action': [
      having(withArgs('--mcp-config ci.json --allowedTools mcp__github_inline_comment')),
      /drops the MCP config `ci.json`/,
      at(8),
    ],
    'a prompt after a list': [
      having(script('claude -p --allowedTools Read "Sum it up"')),
      /takes the prompt/,
      at(6),
    ],
  },
})

const allowing = (...allow) => ({ '.claude/settings.json': { permissions: { allow } } })

describeRule('workflows/call-not-allowed', {
  valid: {
    ...valid,
    'a hook that may approve': having(asking(POSTS), {
      '.claude/settings.json': hook('PermissionRequest', 'true'),
    }),
    'the project’s rule under an older Claude Code': having(
      official({ prompt: POSTS }, 'v1.0.99'),
      allowing('Bash(gh:*)'),
    ),
  },
  invalid: {
    'a command': [having(asking(`|\nBe brief.\n${POSTS}`)), /Add `Bash\(gh pr comment:\*\)`/, at(10)],
    'a command of a script': [
      having(script("claude -p 'Run `make lint`.'")),
      /Add `Bash\(make lint\)`/,
      at(6),
    ],
    'an endpoint': [
      having(asking('Run `gh api repos/${{ github.repository }}/pulls/<N>/files`.')),
      /Add `Bash\(gh api repos\/\*\/pulls\/\*\/files\*\)`/,
      at(8),
    ],
    'a command that only the project allows': [
      having(asking(POSTS), allowing('Bash(gh:*)')),
      /never trusted/,
      at(8),
    ],
    'a command that the project denies': [
      having(asking(POSTS, 'Bash'), {
        '.claude/settings.json': { permissions: { deny: ['Bash(gh pr:*)'] } },
      }),
      /`Bash\(gh pr:\*\)` denies it/,
      at(8),
    ],
    'a tool whose server the action does not start': [
      having(
        official({
          prompt: 'Use mcp__github_ci__get_ci_status.',
          claude_args: '--dangerously-skip-permissions',
        }),
      ),
      /starts that server only/,
      at(8),
    ],
  },
})

const posting = (inputs, permissions) => having(asking(POSTS, 'Bash(gh:*)', inputs), {}, permissions)

describeRule('workflows/token-cannot-post', {
  valid: {
    ...valid,
    'the app’s token': posting({}, '{id-token: write}'),
    'a token from a secret': posting({ github_token: '${{ secrets.BOT }}' }, 'read-all'),
  },
  invalid: {
    'the job’s token': [posting(JOB_TOKEN, 'read-all'), /Add `pull-requests: write`/, at(4)],
    'no token at all': [posting({}, '{pull-requests: write}'), /Add `id-token: write`/, at(4)],
    'the token of a script': [
      having(
        `${script("claude -p 'Run `gh issue create`.' --allowedTools Bash")}        env:\n          GH_TOKEN: \${{ secrets.GITHUB_TOKEN }}\n`,
      ),
      /Add `issues: write`/,
      at(4),
    ],
  },
})

describeRule('workflows/review-not-posted', {
  valid,
  invalid: {
    'the command without its flag': [
      having(
        official({
          prompt: '/code-review ${{ github.repository }}/pull/${{ github.event.number }}',
          ...PLUGIN,
        }),
      ),
      /Add `--comment`/,
      at(8),
    ],
  },
})

test.concurrent('the gate says what it did not check, without a warning', async () => {
  const steps = official({ allowed_tools: 'Read' }, SHA) + withArgs('${{ inputs.args }}')
  expect(await gateOf(having(steps, { '.github/workflows/b.yml': 'claude: [' }))).toMatchObject({
    status: 'pass',
    reason: expect.stringMatching(/^2 steps read; not checked: `b.yml`.*no version.*only a run gives/),
  })
})

test.concurrent('the gate is skipped where no workflow runs Claude Code', async () => {
  expect(await gateOf(check({ [FILE]: 'jobs: [not, valid' }))).toMatchObject({ status: 'skip', findings: [] })
})

test.concurrent('the policy file can soften the gate', async () => {
  const spec = having(official({ mode: 'agent' }), { '.headless-gate.yml': 'warn_only: workflows\n' })
  expect(await gateOf(spec)).toMatchObject({ status: 'warn' })
})

test.concurrent('a mistake in an action that two workflows call is one finding', async () => {
  const caller = workflow('      - uses: ./.github/actions/ask\n')
  const { findings } = await gateOf(
    check({
      [FILE]: caller,
      '.github/workflows/b.yml': caller,
      '.github/actions/ask/action.yml': `runs:\n  steps:\n${official({ mode: 'agent' })}`,
    }),
  )
  expect(findings).toMatchObject([{ file: '.github/actions/ask/action.yml', line: 5 }])
})

const OLD = official({ allowed_tools: 'Read' }) + asking(POSTS)
proposing(
  'only_new excuses the old mistakes wherever they move, and no other',
  {
    base: { [FILE]: workflow(OLD) },
    head: { [FILE]: workflow(official({ model: 'opus' }) + OLD).replace('review:', 'renamed:') },
  },
  { only_new: true },
  ({ report }) => {
    const { findings } = report.gates.find(({ id }) => id === 'workflows')
    expect(findings.map(({ subject, is_new }) => [subject, is_new]).sort()).toEqual([
      ['Bash(gh pr comment:*)', false],
      ['allowed_tools', false],
      ['model', true],
    ])
  },
)
