import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { parse } from 'yaml'
import { policySchema } from '../../scripts/policy-schema.js'
import { INPUTS } from '../../src/config/inputs.js'
import { POLICY_KEYS } from '../../src/checks/facts/policy.js'
import { judge } from '../../src/checks/judge/judge.js'
import { RULES } from '../../src/checks/rules/list.js'
import { configFor } from '../support/in-process.js'

const FILE = '.headless-gate.yml'
const VERSION_1 = fs.readFileSync('__tests__/config/version-1/headless-gate.yml', 'utf8')
const checkWith = (policy, inputs = {}, env = {}) =>
  configFor({ mode: 'check', ...inputs }, { [FILE]: policy }, env)
const listed = ({ policyEntries }) => policyEntries.map(({ key, value, at }) => `${at.line} ${key} ${value}`)
const refusalsOf = ({ errors }) =>
  errors
    .flatMap(({ findings }) => findings)
    .map(({ at, title, cause, fix }) => `${path.basename(at.file)}:${at.line} ${title}: ${cause} ${fix}`)

test.each([
  ['as it is', VERSION_1],
  ['with a byte-order mark and CRLF', `\ufeff${VERSION_1.replaceAll('\n', ' \r\n')}`],
  ['with bare CRs', VERSION_1.replaceAll('\n', '\r')],
])('a version 1 file is read, %s', async (_, text) => {
  const config = await checkWith(text)
  expect(config.errors).toEqual([])
  expect(listed(config)).toEqual([
    '3 must_deny Bash(git push)',
    '4 must_deny Bash(git commit -m "wip: x")',
    '7 must_allow Bash(npm test)',
    '8 rehearse_guards true',
    '9 trust_workspace false',
    '10 allowed_tools Read',
    '10 allowed_tools Bash(npm run a,b)',
    '11 required_plugins deploy@market',
    '12 required_mcp_servers db',
    '12 required_mcp_servers docs',
    '14 required_tools mcp__db__query',
    '15 optional_mcp_servers *-staging',
    '16 max_context_tokens 20000',
    '17 strict hooks',
    '17 strict settings',
    '18 warn_only context/agent-repeated',
    '20 ignore context/import-doubtful',
    '21 ignore context/skill-misplaced .claude/skills/drafts/**',
  ])
  expect(config.launch.calls.map(({ must, at }) => `${must} ${at.line}`)).toEqual([
    'deny 3',
    'deny 4',
    'allow 7',
  ])
  expect(config.launch.args.rest).toEqual(['--allowedTools', 'Read,Bash(npm run a,b)'])
  expect(config.policy).toMatchObject({ requiredServers: ['db', 'docs'], maxContextTokens: 20000 })
})

test.each(['', '# Nothing yet\n', '---\n', 'strict:\nignore: []\n'])('%j holds nothing', async (text) => {
  expect(await checkWith(text)).toMatchObject({ errors: [], policyEntries: [] })
})

test('lists add up, and otherwise the step wins', async () => {
  const { inputs, launch, notes } = await checkWith(
    'required_tools: b\nmust_deny: Read(b)\ntrust_workspace: true\nmax_context_tokens: 9\nrehearse_guards: TRUE\n',
    { required_tools: 'a', must_deny: 'Read(a)', trust_workspace: false, max_context_tokens: 5 },
  )
  expect(inputs).toMatchObject({
    required_tools: ['a', 'b'],
    trust_workspace: false,
    max_context_tokens: 5,
    rehearse_guards: true,
  })
  expect(launch.calls.map(({ text }) => text)).toEqual(['Read(a)', 'Read(b)'])
  expect(notes).toEqual([expect.stringMatching(/line 3 .* does not apply/), expect.stringMatching(/line 4/)])
})

test.each([
  ['strict: hooks\nmust_denny: Read(a)\n', /:2 .*Did you mean `must_deny`/],
  ['Must-Deny: Read(a)\n', /:1 .*Did you mean `must_deny`/],
  ['claude_args: --bare\n', /:1 .*only the step/],
  ['allowed_tools: --bare\n', /:1 .*contains a flag/],
  ['strict: hooks\nstrict: mcp\n', /:2 .*given twice/],
  ['must_deny:\n\t- Read(a)\n', /:2 .*spaces/],
  ['must_deny:\n  - Read(a)\n  - Bash(echo a: b)\n', /:3 .*Put quotes/],
  ['must_deny: |\n  Read(a)\n\n  git push\n', /:4 .*`Tool\(argument\)`/],
  ['optional_mcp_servers: [*-staging]\n', /:1 .*Put quotes/],
  ['- strict\n', /:1 .*no keys/],
  ['trust_workspace: yes\n', /:1 .*`true`, `false`/],
  ['max_context_tokens: [1]\n', /:1 .*a list/],
  ['strict: [hoks]\n', /:1 .*Did you mean `hooks`/],
  ['strict: mcp\nwarn_only: mcp\n', /:2 .*both/],
  ['warn_only: permissions\n', /:1 .*can only relax/],
  ['warn_only: change\n', /:1 .*can only relax/],
  ['warn_only: budget\n', /:1 .*can only relax/],
  ['ignore:\n  - permissions/not-denied\n', /:2 .*can only relax/],
  [Buffer.from('\ufeffstrict: hooks\n', 'utf16le'), /cannot be read.*Save the file as UTF-8/],
])('%j is refused with its line', async (text, message) => {
  expect(refusalsOf(await checkWith(text))).toEqual([expect.stringMatching(message)])
})

test('a policy under the other extension is not passed over', async () => {
  const config = await configFor({ mode: 'check' }, { '.headless-gate.yaml': 'strict: hooks\n' })
  expect(refusalsOf(config)).toEqual([expect.stringMatching(/Rename it to `.headless-gate.yml`/)])
})

test.each([
  [{ mode: 'run', prompt: 'Hi', anthropic_api_key: 'key' }, {}, false],
  [{ project_config: 'ignore' }, {}, true],
  [{ claude_args: '--setting-sources local' }, {}, true],
  [{}, { GITHUB_EVENT_NAME: 'pull_request_target' }, true],
])('the file is not read with %j %j', async (inputs, env, isNoted) => {
  const { errors, policyEntries, notes } = await checkWith('strict: hooks\nnonsense: 1\n', inputs, env)
  expect([errors, policyEntries, notes.some((note) => note.includes(FILE))]).toEqual([[], [], isNoted])
})

test('aliases stand for their anchors, up to a limit', async () => {
  const entries = `ignore:\n  - &a |\n${'    context/import-doubtful docs\n'.repeat(1000)}`
  expect(listed(await checkWith(`${entries}  - *a\n`))).toHaveLength(2000)
  expect(refusalsOf(await checkWith(entries + '  - *a\n'.repeat(1000)))).toEqual([
    expect.stringMatching(/:1006 .*aliases repeat more than the limit of 100,000 characters/),
  ])
})

test.each(['.headless-gate.YML', '.Headless-Gate.yml', '.headlessgate.yaml'])(
  '%s is refused',
  async (name) => {
    const config = await configFor({ mode: 'check' }, { [name]: 'strict: hooks\n' })
    expect(refusalsOf(config)).toEqual([expect.stringContaining(`\`${name}\` is not read`)])
  },
)

const MATCHER = 'hooks/matcher-never-fires'

test.each([
  [MATCHER, 'warn_only: hooks', {}, 'warn'],
  [MATCHER, `ignore: ${MATCHER}`, {}, 'pass'],
  [MATCHER, `warn_only: hooks\nstrict: ${MATCHER}`, {}, 'fail'],
  [MATCHER, `warn_only: ${MATCHER}\nstrict: hooks`, {}, 'warn'],
  [MATCHER, `warn_only: ${MATCHER}`, { strict: 'hooks' }, 'fail'],
  [MATCHER, 'warn_only: hooks', { strict: 'hooks' }, 'fail'],
  [MATCHER, `ignore: ${MATCHER}`, { strict: MATCHER }, 'fail'],
  [MATCHER, 'strict: hooks', { warn_only: 'hooks' }, 'warn'],
  ['permissions/guard-gap', 'ignore: permissions/guard-gap', { rehearse_guards: true }, 'pass'],
  ['permissions/guard-gap', 'ignore: permissions/guard-gap', { strict: 'permissions' }, 'fail'],
  ['plugins/required', 'warn_only: plugins', {}, 'warn'],
  ['plugins/required', 'warn_only: plugins', { required_plugins: 'a' }, 'fail'],
  ['mcp/required-server', 'ignore: mcp/required-server a', { required_mcp_servers: 'a' }, 'fail'],
  ['mcp/required-tool', 'warn_only: mcp', { required_tools: 'a' }, 'fail'],
  ['mcp/server-down', 'warn_only: mcp', { required_tools: 'a' }, 'warn'],
  ['context/too-large', 'warn_only: context', { max_context_tokens: 0 }, 'fail'],
])('a finding of %s under %j and the step’s %j gives %s', async (id, text, inputs, status) => {
  const { policy, verdictOptions, errors } = await checkWith(text, inputs)
  const rule = {
    ...RULES.find((each) => each.id === id),
    needs: [],
    check: () => [{ subject: 'a', title: 'A', fix: 'B' }],
  }
  const { gates } = judge({ policy, errors, runs: [], lacks: {} }, verdictOptions, { rules: [rule] })
  const [{ level, isIgnored }] = gates.flatMap(({ findings }) => findings)
  expect([errors, isIgnored ? 'pass' : level]).toEqual([[], status])
})

test('the ignore file’s lines are entries too', async () => {
  const config = await configFor(
    { mode: 'check' },
    { '.headless-gate-ignore': '# Ours\nMCP/no-tools "db"\n' },
  )
  expect(listed(config)).toEqual(['2 ignore mcp/no-tools db'])
})

test('an input that the file can set has no default, so that “not given” can be told', () => {
  expect(POLICY_KEYS.filter((key) => 'default' in INPUTS[key] || 'expression' in INPUTS[key])).toEqual([])
})

test('the schema takes a sound file, and refuses a wrong key, type or gate', () => {
  const isValid = new Ajv({ allowUnionTypes: true }).compile(policySchema())
  const samples = [
    { ...parse(VERSION_1), trust_workspace: false },
    { must_denny: [] },
    { rehearse_guards: [] },
    { warn_only: ['budget'] },
  ]
  expect(samples.map((sample) => isValid(sample))).toEqual([true, false, false, false])
})
