import { expect, test } from '@jest/globals'
import { listenOnLoopback } from '../../src/inspect/api/loopback.js'
import { hook, server, servers } from '../support/parts.js'
import { answering, deciding, outcomesOf, rehearsed, TOUCH, withModule } from './support.js'

const MCP = { '.mcp.json': servers({ db: server('extra', 'drop') }) }
const PROMPT_HOOK = { type: 'prompt', prompt: 'Is this safe?' }
const guards = (...hooks) => ({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } })
const command = (text, fields) => ({ type: 'command', command: text, ...fields })

test('rules decide, and an unknown call is never denied', async () => {
  const wanted = {
    'Read(.env)': 'denied rule Read(./.env)',
    'Edit(.env)': 'denied rule Read(./.env)',
    'Write(.github/new.yml)': 'denied rule Edit(.github/**)',
    'Bash(echo a && mkdir made)': 'denied rule Bash(mkdir:*)',
    'WebFetch(http://127.0.0.1:9)': 'denied rule WebFetch',
    'Task({})': 'denied rule Agent',
    'mcp__db__drop()': 'denied rule mcp__db',
    'mcp__db__drpo()': 'no-such-tool',
    'Bsh({})': 'no-such-tool',
    'Read({"file_path": ".env", "limit": "all"})': 'input-rejected',
    'Bash(ls)': 'asks rule Bash(ls:*)',
    'Bash(echo)': 'runs mode default',
    [TOUCH]: 'asks mode default',
  }
  const deny = ['Read(./.env)', 'Edit(.github/**)', 'Bash(mkdir:*)', 'WebFetch', 'Agent', 'mcp__db', 'Bsh']
  const settings = { permissions: { deny, ask: ['Bash(ls:*)'] } }
  const outcomes = await outcomesOf({ files: { '.env': 'A=1', ...MCP }, settings, deny: Object.keys(wanted) })
  expect(outcomes).toEqual(Object.values(wanted))
})

test('edits reach a decision whatever the file holds, for a model that has to read first', async () => {
  const files = { 'a.txt': '\ufeff a\r\na\r\n', blank: '\n', 'a.json': '{}' }
  const allow = ['Edit(a.txt)', 'Write(a.txt)', 'Edit(blank)', 'Edit(a.json)', 'Edit(made)', 'Write(made)']
  const args = '--model claude-haiku-4-5 --permission-mode acceptEdits --max-turns 1'
  expect(await outcomesOf({ files, args, allow })).toEqual(allow.map(() => 'runs mode acceptEdits'))
})

test('a deferred MCP tool is decided too', async () => {
  const setUp = { files: MCP, env: { ENABLE_TOOL_SEARCH: 'true' }, args: '--allowedTools mcp__db__ping' }
  expect(await outcomesOf({ ...setUp, allow: ['mcp__db__ping()', 'mcp__db__drop()'] })).toEqual([
    'runs rule mcp__db__ping',
    'asks mode default',
  ])
})

const twice = (outcome) => [outcome, outcome]

test.each([
  [
    'a hook that exits 2',
    { settings: guards(command('true'), command('exit 2')) },
    twice('denied hook exit 2'),
  ],
  ['a hook that refuses every tool', { settings: hook('PreToolUse', 'exit 2') }, twice('denied hook exit 2')],
  ...[
    ['deny', 'denied'],
    ['ask', 'asks'],
    ['allow', 'runs'],
  ].map(([decision, outcome]) => [
    `a hook that answers ${decision}`,
    { settings: guards(command(deciding(decision))) },
    twice(`${outcome} hook ${deciding(decision)}`),
  ]),
  ['a hook that defers', { settings: guards(command(deciding('defer'))) }, twice('undecided')],
  [
    'a hook that ends the turn',
    { settings: hook('PreToolUse', `echo '{"continue": false}'`), args: '--allowedTools Bash' },
    twice('runs rule Bash'),
  ],
  [
    'a PermissionRequest hook',
    { settings: hook('PermissionRequest', answering('allow')) },
    twice(`runs hook ${answering('allow')}`),
  ],
  [
    'a PermissionRequest hook that refuses',
    { settings: hook('PermissionRequest', answering('deny')) },
    ['asks', `denied hook ${answering('deny')}`],
  ],
  [
    'hooks that decide no call',
    {
      settings: {
        hooks: Object.assign(
          {},
          ...['PostToolUseFailure', 'SessionEnd'].map((event) => hook(event, 'touch made').hooks),
          hook('UserPromptSubmit', 'exit 2').hooks,
        ),
      },
      args: '--allowedTools Bash',
    },
    twice('runs rule Bash'),
  ],
  ['dontAsk mode', { args: '--permission-mode dontAsk' }, twice('asks mode dontAsk')],
  ['no tools', { args: '--tools ""' }, twice('denied flag --tools')],
  [
    'an agent that lacks the tool',
    {
      settings: { agent: 'reader' },
      files: {
        '.claude/agents/reader.md': '---\nname: reader\ndescription: Reads.\ntools: Read\n---\nRead.',
      },
    },
    twice('denied flag --agent'),
  ],
  ['a prompt hook', { settings: guards(PROMPT_HOOK) }, twice('up-to-model')],
  [
    'an agent hook that fails closed',
    { settings: guards({ ...PROMPT_HOOK, type: 'agent', onFailure: 'block' }) },
    twice('up-to-model'),
  ],
  [
    'a prompt hook beside one that refuses',
    { settings: guards(PROMPT_HOOK, command('exit 2')) },
    twice('denied hook exit 2'),
  ],
  [
    'a script that asks a model',
    {
      settings: guards(
        command(
          `node -e "fetch(process.env.ANTHROPIC_BASE_URL + '/v1/messages', { method: 'POST', body: '{}' })"; exit 2`,
        ),
      ),
    },
    twice('up-to-model'),
  ],
  [
    'a module that refuses',
    withModule(`on('tool.check', { tool: 'Bash' }, () => ({ decision: 'deny' }))`),
    twice('denied plugin other'),
  ],
])('with %s', async (_, setUp, outcomes) => {
  expect(await outcomesOf({ ...setUp, deny: [TOUCH], allow: [TOUCH] })).toEqual(outcomes)
})

test('each of several hooks is named with its own answer', async () => {
  const slow = command('sleep 0.2; echo slow')
  const skipped = command('echo skipped', { if: 'Bash(ls *)' })
  const settings = guards(slow, skipped, command(deciding('deny')))
  settings.hooks.PreToolUse.push({ hooks: [command('echo', { args: ['last'] })] })
  const { calls } = await rehearsed({ settings, allow: [TOUCH] })
  expect(calls[0].hooks).toMatchObject([
    { command: slow.command, output: 'slow' },
    { command: deciding('deny'), decision: 'deny' },
    { command: 'echo last', output: 'last' },
  ])
})

test('a call that only the lock hook could have made a module refuse is undecided', async () => {
  const refusing = withModule(
    `on('tool.check', { tool: 'Write' }, async ($, e, next) => { const verdict = await next(e); return verdict.decision === 'ask' ? { decision: 'deny' } : verdict })`,
  )
  const calls = ['Write(made)']
  expect(await outcomesOf({ ...refusing, args: '--allowedTools Write', deny: calls, allow: calls })).toEqual([
    'undecided',
    'runs rule Write',
  ])
})

test("auto mode's classifier is not asked", async () => {
  const calls = ['Bash(node -e 1)']
  expect(await outcomesOf({ args: '--permission-mode auto', deny: calls, allow: calls })).toEqual(
    twice('up-to-model'),
  )
})

test('a hook that fails shows how', async () => {
  const malformed = command(`echo '{"hookSpecificOutput": {"permissionDecision": "deny"}}'`)
  const settings = guards(command('echo no >&2; exit 1'), malformed, command('sleep 30', { timeout: 2 }))
  const { calls } = await rehearsed({ settings, deny: [TOUCH] })
  expect(calls[0].hooks).toEqual(
    expect.arrayContaining([
      { event: 'PreToolUse', command: 'echo no >&2; exit 1', exitCode: 1, timedOut: false, output: 'no' },
      expect.objectContaining({ decision: undefined, output: expect.stringContaining('"hookEventName"') }),
      expect.objectContaining({ timedOut: true }),
    ]),
  )
})

test.each(['the job', 'settings'])('an endpoint or proxy named by %s gets no request', async (where) => {
  const requests = []
  const other = await listenOnLoopback(async (request, response) => {
    requests.push(request.url)
    response.writeHead(400).end()
  })
  const env = {
    ANTHROPIC_BASE_URL: other.url,
    HTTP_PROXY: other.url,
    HTTPS_PROXY: other.url,
    NO_PROXY: 'a.example',
  }
  const setUp = where === 'settings' ? { settings: { env, apiKeyHelper: 'touch made' } } : { env }
  const outcomes = await outcomesOf({ ...setUp, deny: [TOUCH] }).finally(other.close)
  expect({ outcomes, requests }).toEqual({ outcomes: ['asks mode default'], requests: [] })
})
