import { describe, expect, test } from '@jest/globals'
import { mayHaveInput, versionOf } from '../../src/project/workflows/releases.js'
import { mayHoldClaudeSteps, readClaudeSteps } from '../../src/project/workflows/steps.js'

const FILE = '.github/workflows/a.yml'
const SHA = '787c5a0c'.repeat(5)
const read = (files) => readClaudeSteps(Object.keys(files), (file) => files[file])
const workflow = (steps, on = 'push') => `on: ${on}\njobs:\n  review:\n    steps:\n${steps}`
const action = (inputs, uses = 'anthropics/claude-code-action@v1') =>
  `      - uses: ${uses}\n        with: ${JSON.stringify(inputs)}\n`
const run = (script) => `      - run: ${JSON.stringify(script)}\n`
const stepsOf = (steps, files = {}) => read({ [FILE]: workflow(steps), ...files }).steps
const cliOf = (steps, files = {}) => stepsOf(steps, files)[0].cli
const withArgs = (claude_args, ref = 'v1') =>
  cliOf(action({ prompt: 'Go.', claude_args }, `anthropics/claude-code-action@${ref}`))
const texts = (values) => values.map(({ text }) => text)
const lossesOf = ({ losses }) => losses.map(({ kind, text }) => `${kind} ${text}`)

describe('a step', () => {
  const text = `on:
  pull_request:
    types: [opened]
permissions: read-all
jobs:
  review:
    if: github.actor == 'me'
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - id: ask
        uses: anthropics/claude-code-action@${SHA} # v1.0.99
        with:
          Prompt: Go.
          claude_args: |
            --model sonnet
            --allowedTools "Read,Bash(make lint:*)"
`
  test.each([
    ['as it is', text],
    ['with CRLF and a BOM', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ])('has its places and surroundings, %s', (_, saved) => {
    const [step] = read({ [FILE]: saved }).steps
    expect(step).toMatchObject({
      kind: 'official',
      at: { file: FILE, line: 13 },
      pin: { ref: SHA, version: { name: 'v1.0.99' } },
      job: 'review',
      key: 'review / ask',
      position: 2,
      permissions: { value: { contents: 'write' }, at: { line: 8 } },
    })
    expect(step.triggers.get('pull_request').value).toEqual({ types: ['opened'] })
    expect(step.scopes.map(({ kind, keys }) => [kind, keys.get('if')?.at.line])).toEqual([
      ['workflow', undefined],
      ['job', 7],
      ['step', undefined],
    ])
    expect(step.inputs.get('prompt').at.line).toBe(15)
    expect(step.cli.allowed).toMatchObject([
      { text: 'Read' },
      { text: 'Bash(make lint:*)', at: { line: 18 } },
    ])
    expect(step.cli.flags).toMatchObject([
      { name: '--model', values: [{ text: 'sonnet' }], at: { line: 17 } },
    ])
  })

  test.each([
    ['anthropics/claude-code-base-action@beta', 'base'],
    ['anthropics/claude-code-action/base-action@v1', 'base'],
    ['Anthropics/Claude-Code-Action@main', 'official'],
    ['fork/claude-code-action@v1', 'official'],
    ['acme/headless-gate@v1', 'headless-gate'],
    ['acme/claude-labeler@v1', undefined],
  ])('that uses %s is of the kind %s', (uses, kind) => {
    expect(stepsOf(action({}, uses))[0]?.kind).toBe(kind)
  })

  test('is found through a reusable workflow, a composite action and a shell script', () => {
    const { steps } = read({
      [FILE]:
        'on: [issues]\npermissions: {issues: write}\njobs:\n  outer:\n    uses: ./.github/workflows/b.yml\n',
      '.github/workflows/b.yml': workflow(action({ tools: 'Read' }, './tools/ask'), 'workflow_call'),
      'tools/ask/action.yaml': `runs:\n  using: composite\n  steps:\n${run('bash ${{ github.action_path }}/ask.sh')}`,
      'tools/ask/ask.sh': '#!/bin/sh\nclaude -p Go --allowedTools Edit\n',
    })
    expect(steps.map(({ key }) => key)).toEqual(['outer / review', 'review'])
    expect(steps[0].files).toEqual([
      FILE,
      '.github/workflows/b.yml',
      'tools/ask/action.yaml',
      'tools/ask/ask.sh',
    ])
    expect([...steps[0].triggers.keys()]).toEqual(['issues'])
    expect(steps.map(({ permissions }) => permissions?.value)).toEqual([{ issues: 'write' }, undefined])
    expect(steps[0].scopes[4].keys.get('with').value).toEqual({ tools: 'Read' })
    expect(steps[0].cli.allowed).toMatchObject([{ text: 'Edit', at: { file: 'tools/ask/ask.sh', line: 2 } }])
  })

  test('of an action that nothing calls is read by itself, and a circle of calls ends', () => {
    const { steps } = read({ 'action.yml': `runs:\n  steps:\n${action({}, './')}${run('claude -p Go')}` })
    expect(steps).toMatchObject([{ workflow: 'action.yml', job: undefined }])
  })

  test('keeps its key apart from one of the same name', () => {
    expect(stepsOf(action({}) + run('claude -p a')).map(({ key }) => key)).toEqual(['review', 'review (2)'])
  })
})

test('a broken file is named only where it mentions Claude Code', () => {
  const { unparsed } = read({
    [FILE]: `${workflow(action({}))}  [`,
    '.github/workflows/b.yml': 'jobs: [not, valid',
    '.github/workflows/c.yml': 'claude: &a [*a]',
  })
  expect(unparsed.map(({ file }) => file)).toEqual([FILE, '.github/workflows/c.yml'])
})

test('actions that call each other without bound are refused', () => {
  const level = (n) => [
    `a${n}/action.yml`,
    `# claude\nruns:\n  steps:\n${action({}, `./a${n + 1}`).repeat(10)}`,
  ]
  const files = {
    [FILE]: workflow(action({}, './a0')),
    ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map(level)),
  }
  expect(readClaudeSteps([FILE], (file) => files[file]).unparsed[0].cause).toMatch(/over 10000 steps/)
})

test('only some paths can hold steps', () => {
  const paths = [FILE, 'x/action.yml', 'ci/a.sh', '.github/workflows/old/a.yml', 'README.md']
  expect(paths.map(mayHoldClaudeSteps)).toEqual([true, true, true, false, false])
})

test.each([
  ['v1', '', 'allowed_tools', false],
  ['beta', '', 'allowed_tools', true],
  ['beta', '', 'prompt', false],
  ['v1.0.14', '', 'plugins', false],
  ['v1.0.15', '', 'plugins', true],
  ['v1', '', 'mcp_config', false],
  [SHA, 'v1', 'mcp_config', true],
  [SHA, 'tag=v1.0.99', 'mcp_config', false],
  [SHA, '', 'allowed_tools', true],
  ['my-branch', 'v1', 'allowed_tools', true],
])('@%s # %s may have %s: %s', (ref, comment, input, expected) => {
  expect(mayHaveInput('official', versionOf(ref, comment), input)).toBe(expected)
})

describe('claude_args', () => {
  test.each([
    [
      '--allowedTools "Read,Bash(git log:*)" Edit --allowed-tools=Glob',
      'v1',
      ['Read', 'Bash(git log:*)', 'Edit', 'Glob'],
      [],
    ],
    ['--allowedTools Bash(git log:*)', 'v1', ['Bash(git,log:*)'], ['unquoted-rule Bash(git log:*)']],
    ['--allowedTools Bash(gh:*)', 'v1', ['Bash(gh:*)'], []],
    ['--allowedTools Bash(gh:*)', 'v1.0.148', ['Bash'], ['unquoted-rule Bash(gh:*)']],
    ['--allowedTools Bash(gh:*)', SHA, ['Bash(gh:*)'], []],
    ['--allowedTools "Bash(echo a, b)"', 'v1', ['Bash(echo a,b)'], ['changed-rule Bash(echo a, b)']],
    ['--allowedTools "Read($HOME/x)"', 'v1', ['Read(/x)'], ['variable HOME']],
    ["--allowedTools 'Read($HOME/x)'", 'v1', ['Read($HOME/x)'], []],
    ['# Tools\n--allowedTools Read', 'v1', ['Read'], []],
    ['# Tools\n--allowedTools Read', 'v1.0.88', [], ['comment --allowedTools']],
    ['--model x # cheap\n--allowedTools Read', 'v1', [], ['comment --allowedTools']],
    ['--allowedTools Read # cheap', 'v1', ['Read'], []],
    ['--model x \\\n--allowedTools Read \\\n Edit', 'v1', ['Read', 'Edit'], []],
    ['--allowedTools \\\n Read', 'v1', [], ['backslash Read']],
    ['--append-system-prompt Be brief', 'v1', [], ['stray brief']],
    ['--plugin-dir a --plugin-dir b', 'v1', [], ['repeated a']],
    ['--mcp-config a.json --allowedTools mcp__github', 'v1', ['mcp__github'], ['mcp-file a.json']],
    ['--mcp-config a.json --allowedTools mcp__github_ci', 'v1', ['mcp__github_ci'], []],
    ['--model ${x', 'v1', [], ['unsplittable ${']],
  ])('%j at %s', (args, ref, allowed, losses) => {
    const cli = withArgs(args, ref)
    expect([texts(cli.allowed), lossesOf(cli)]).toEqual([allowed, losses])
  })

  test('an expression is kept whole, and marked', () => {
    const cli = withArgs(
      `--model \${{ a || 'b c' }} \${{ more }} x --allowedTools "Bash(gh pr view \${{ f(1, '}}') }}:*),Read"`,
    )
    expect(cli.flags[0].values).toMatchObject([{ text: "${{ a || 'b c' }}", isUnknown: true }])
    expect(texts(cli.unknown)).toEqual(['${{ more }}'])
    expect(cli.allowed.map(({ isUnknown }) => isUnknown)).toEqual([true, false])
    expect(cli.losses).toEqual([])
  })
})

describe('the official action', () => {
  test('brings tools of its own only to answer a mention', () => {
    expect(cliOf(action({ prompt: 'Go.' }))).toMatchObject({ allowed: [], ownServers: [] })
    for (const inputs of [{}, { prompt: 'Go.', track_progress: true }]) {
      const cli = cliOf(action(inputs))
      expect(cli.permissionMode).toMatchObject({ text: 'acceptEdits', isBuiltIn: true })
      expect(texts(cli.allowed)).toContain('Bash(git commit:*)')
    }
  })

  test('reads the inputs of its version alone', () => {
    const inputs = { prompt: 'New.', direct_prompt: 'Old.', allowed_tools: 'Bash(a b) # why\nWebFetch' }
    const beta = cliOf(action(inputs, 'anthropics/claude-code-action@beta'))
    expect(texts(beta.allowed.filter(({ isBuiltIn }) => !isBuiltIn))).toEqual(['Bash(a b)', 'WebFetch'])
    expect([beta.prompt.text, texts(beta.disallowed)]).toEqual(['Old.', ['WebSearch']])
    expect(cliOf(action(inputs))).toMatchObject({ allowed: [], prompt: { text: 'New.' } })
  })

  test('reads settings and servers, inline and from files', () => {
    const [{ cli, files }] = stepsOf(
      action({
        prompt: 'Go.',
        settings: '{"model": "x"}',
        claude_args: '--mcp-config ./ci/m.json',
        plugins: 'a@b\n\nc@d',
      }),
      { 'ci/m.json': '{"mcpServers": {}}' },
    )
    expect(cli.settings[0].document.value).toEqual({ model: 'x' })
    expect(cli.mcpConfigs[0].document.value).toEqual({ mcpServers: {} })
    expect([texts(cli.plugins), files]).toEqual([
      ['a@b', 'c@d'],
      [FILE, 'ci/m.json'],
    ])
  })
})

describe('a script', () => {
  test.each([
    'claude -p Go --dangerously-skip-permissions',
    'echo Go | claude --dangerously-skip-permissions',
    'claude --dangerously-skip-permissions -p <<EOF\nGo\nEOF',
    'out=$(timeout 5m npx -y @anthropic-ai/claude-code@latest --print Go --permission-mode=bypassPermissions)',
    'claude --append-system-prompt claude -p Go --dangerously-skip-permissions',
    'sudo -u claude ~/.local/bin/claude -p Go --dangerously-skip-permissions',
    'if true; then bash -c "claude -p Go --dangerously-skip-permissions"; fi',
    '"$CLAUDE_BIN" -p Go --dangerously-skip-permissions',
  ])('runs it: %j', (script) => {
    const [{ cli }, ...others] = stepsOf(run(script))
    expect([cli.prompt.text.trim(), cli.permissionMode.text, others]).toEqual(['Go', 'bypassPermissions', []])
  })

  test.each([
    'npm install -g @anthropic-ai/claude-code',
    'claude --version',
    'claude plugin validate .',
    'echo claude -p Go',
    '# claude -p Go',
    'mkdir claude -p',
    'which claude',
  ])('does not run it: %j', (script) => {
    expect(stepsOf(run(script))).toEqual([])
  })

  test('has unknown values where the shell expands', () => {
    const cli = cliOf(run('claude -p "Fix $N" $FLAGS "${MORE[@]}" --allowedTools "$TOOLS"'))
    expect(cli.prompt).toMatchObject({ text: 'Fix $N', isUnknown: true })
    expect([texts(cli.unknown), cli.allowed[0].isUnknown]).toEqual([['$FLAGS', '${MORE[@]}'], true])
  })

  test.each([
    ['claude -p Go --allowedTools Read,Bash(git log:*)', ['unquoted-rule Bash(git log:*)']],
    ['claude -p --allowedTools Read "Sum it up"', ['prompt-as-value Sum it up']],
    ['cat p.md | claude -p --allowedTools Read "Edit Write"', []],
  ])('%j loses %j', (script, losses) => {
    expect(lossesOf(cliOf(run(script)))).toEqual(losses)
  })
})
