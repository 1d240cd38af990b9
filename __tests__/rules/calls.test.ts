// Results are worded as the real CLI, `gh` and git word them.
import { expect, test } from '@jest/globals'
import { configFor, gate, replay, replayFiles, trouble } from '../support/in-process.js'
import { assistant, init, jsonl, result, system } from '../support/parts.js'
import { describeRule, recorded } from '../support/samples.js'

const POSTING = 'Bash(gh pr comment:*)'
const POST = 'gh pr comment 7 --body "Two defects."'
const NO_ACCESS = 'GraphQL: Resource not accessible by integration (addComment)'
const POSTED = 'https://github.com/acme/app/pull/7#issuecomment-123'
const NO_PUSH = `remote: Permission to acme/app.git denied to github-actions[bot].
fatal: unable to access 'https://github.com/acme/app/': The requested URL returned error: 403`
const PUSHED = 'To https://github.com/acme/app\n   1a2b3c4..5d6e7f8  fix/a -> fix/a'

let calls = 0
/** A call and its result. `text` that starts with "Exit code" is an error. */
function call(name, input, text = '', { isError = /^Exit code/.test(text), meta, details, ...both } = {}) {
  const id = `toolu_${++calls}`
  const content = [{ type: 'tool_result', tool_use_id: id, content: text, is_error: isError }]
  const more = { tool_use_result: details, tool_result_meta: meta && [{ id, ...meta }] }
  return [
    assistant([{ type: 'tool_use', id, name, input }], both),
    { type: 'user', session_id: 'one', message: { content }, ...more, ...both },
  ]
}
const sh = (command, text, more) => call('Bash', { command }, text, more)
const failing = (command, text) => sh(command, `Exit code 1\n${text}`)
const erring = (name, text, meta, input = {}) => call(name, input, text, { isError: true, meta })
const denied = (command) =>
  erring('Bash', 'This command requires approval', { non_execution_kind: 'user-rejected' }, { command })
function inBackground(command, status) {
  const [use, launched] = call('Bash', { command, run_in_background: true }, 'Command running in background')
  const task = { task_id: 'b1', tool_use_id: use.message.content[0].id }
  const end = system('task_notification', { ...task, status, summary: `Background command ${status}` })
  return [use, system('task_started', { ...task, is_backgrounded: true }), launched, ...(status ? [end] : [])]
}

const TOOLS = ['Bash', 'Task', 'Write', 'Skill', 'WebFetch', 'mcp__wiki__search', 'mcp__wiki__get']
const START = init({ cwd: '/app', tools: TOOLS, mcp_servers: [{ name: 'wiki', status: 'connected' }] })
const events = (steps) => [START, assistant(), ...steps.flat(), result()]
const run = (steps, inputs) => recorded(events(steps), inputs)
const must = (...steps) => run(steps, { must_call: POSTING })
const unasked = (...steps) => run(steps)

describeRule('completion/required-call', {
  invalid: {
    'quoted text': [must(sh(`echo "${POST}"`), sh('gh pr diff 7')), /never tried/],
    'a look at the help': [must(sh('gh pr comment --help')), /never tried/],
    'a denial': [
      must(denied(`${POST} | tail`)),
      /denied: This command[^]*Add `Bash\(gh pr comment:\*\),Bash\(tail\)`/,
    ],
    'a hook’s refusal': [
      must(erring('Bash', 'PreToolUse:Bash hook error: [guard.sh]: no', {}, { command: POST })),
      /hook, which is `guard.sh`/,
    ],
    'a failure, once': [
      must(failing(POST, NO_ACCESS)),
      /failed: Exit code 1\nGraphQL[^]*`pull-requests: write`/,
    ],
    'a failure behind a pipe': [must(sh(`${POST} 2>&1 | tail -3`, NO_ACCESS)), /failed: GraphQL/],
    'the same from an older `gh`': [
      must(sh(`${POST} || true`, 'Message: Resource not accessible by integration, Locations: []')),
      /failed: Message/,
    ],
    'a failure that `!` turns into success': [must(sh(`! ${POST}`, 'no')), /failed: no/],
    'a failure that an empty search hides': [
      must(
        sh(`${POST} && grep a b`, NO_ACCESS, { details: { returnCodeInterpretation: 'No matches found' } }),
      ),
      /failed: GraphQL/,
    ],
    'a call after failing tests': [
      must(failing(`npm test && ${POST}`, '2 failed')),
      /line that failed[^]*2 failed/,
    ],
    'a failure in the background': [must(inBackground(POST, 'failed')), /Background command failed/],
    'a call with no result': [must(sh(POST).slice(0, 1)), /has no result/],
    'a recording of the result alone': [recorded([result()], { must_call: POSTING }), /stream-json/],
    'a line of two that is not met': [
      run([sh(POST)], { must_call: `${POSTING}\r\n\r\nBash(git push:*) # too` }),
      /git push.*never/,
    ],
  },
  valid: {
    'a call in a list': must(sh(`cd app && ${POST}; true`, POSTED)),
    'a body from a here-document': must(sh(`gh pr comment 7 --body "$(cat <<'END'\nIt's bad)\nEND\n)"`)),
    'a pipe that passes the link on': must(sh(`${POST} | tail -1`, POSTED)),
    'a subagent’s call': must(sh(POST, '', { parent_tool_use_id: 'toolu_0' })),
    'a retry': must(denied(POST), failing(POST, 'HTTP 502'), sh(POST)),
    'a success in the background': must(inBackground(POST, 'completed')),
    'an alternative': run([sh(POST)], { must_call: `mcp__absent__post, ${POSTING}` }),
  },
})

test.each([
  ['a silent pipe', sh(`${POST} | tail`)],
  ['a link that is only echoed', sh(`${POST} || echo ${POSTED}`, POSTED)],
  [
    'the error of another `gh`',
    sh(`gh pr view 9; ${POST} | tail`, 'GraphQL: Could not resolve to a PullRequest'),
  ],
  ['a task with no end', inBackground(POST)],
  ['a call that timed out into the background', sh(POST, '', { details: { backgroundTaskId: 'b1' } })],
])('%s leaves a required call in doubt', async (_, step) => {
  const report = await must(step)()
  expect(trouble(report)).toBe('completion:warn')
  expect(gate(report, 'completion').findings).toMatchObject([
    { title: expect.stringMatching(/may not have/) },
  ])
})

test.each([
  ['Bash(git push *)', 'Bash', { command: 'git -C app push origin' }, true],
  ['Bash(git * push *)', 'Bash', { command: 'git commit -m "do not push it"' }, false],
  ['Bash(npm test)', 'Bash', { command: 'CI=1 timeout 60 npm test 2>&1' }, true],
  ['Bash( CI=1  npm test :*)', 'Bash', { command: 'CI=1 npm test -- a' }, true],
  ['Bash(npm test)', 'Bash', { command: 'npm test:unit' }, false],
  ['Bash(./post.sh:*)', 'Bash', { command: 'bash -c "./post.sh 7"' }, true],
  ['Bash(git commit -m "a b")', 'Bash', { command: 'git commit -m "a b"' }, true],
  ['mcp__wiki', 'mcp__wiki__get', {}, true],
  ['mcp__wiki__get(page:Home*)', 'mcp__wiki__get', { page: 'Other' }, false],
  ['Edit(review.md)', 'Write', { file_path: '/app/out/review.md' }, true],
  ['Write(/review.md)', 'Write', { file_path: '/app/out/review.md' }, false],
  ['Write(./out)', 'Write', { file_path: '/app/out/review.md' }, true],
  ['Write(//tmp/*.md)', 'Write', { file_path: '/tmp/review.md' }, true],
  ['Agent(reviewer)', 'Task', { subagent_type: 'reviewer' }, true],
  ['Skill(review)', 'Skill', { skill: 'lint' }, false],
  ['WebFetch(domain:example.com)', 'WebFetch', { url: 'https://example.com/a' }, true],
])('%s is met by %s %j: %s', async (must_call, tool, input, isMet) => {
  expect(trouble(await run([call(tool, input)], { must_call })())).toBe(isMet ? '' : 'completion:fail')
})

test('each session must make the call, in any of its streams', async () => {
  const [done, idle] = [[sh(POST)], []].map((steps) => jsonl(...events(steps)))
  const judged = (other) => replayFiles({ 'a.jsonl': done, 'b.jsonl': other }, { must_call: POSTING })
  expect(trouble(await judged(idle))).toBe('')
  const { findings } = gate(await judged(idle.replaceAll('"one"', '"two"')), 'completion')
  expect(findings).toMatchObject([{ streams: ['b.jsonl'] }])
})

test('a finding names its call, and an early end explains a call that was never made', async () => {
  const step = failing(POST, NO_ACCESS)
  const [finding] = gate(await must(step)(), 'completion').findings
  expect(finding.call_id).toBe(step[0].message.content[0].id)
  const stopped = await replay([START, assistant(), result({ subtype: 'error_max_turns' })], {
    must_call: POSTING,
  })
  expect(gate(stopped, 'completion').findings).toMatchObject([{ rule: 'completion/turn-limit' }])
})

test.each([
  ['gh pr comment', /no permission rule/],
  ['bash(gh:*)', /Did you mean `Bash`/],
  ['Bash(gh pr comment:*', /no permission rule/],
  ['Bash(npm test && git push)', /several commands/],
  ['Bash(gh:*) Bash(git:*)', /only a space/],
  ['mcp__wiki__get(Home)', /no such pattern/],
])('must_call %s is refused', async (must_call, says) => {
  const [error] = (await configFor({ mode: 'replay', stream_file: 'a', must_call })).errors
  expect(JSON.stringify(error.findings)).toMatch(says)
})

test('a check, which makes no call, refuses must_call', async () => {
  const [error] = (await configFor({ mode: 'check', must_call: POSTING })).errors
  expect(error.findings[0].title).toMatch(/`must_call` is not for `check`/)
})

const NO_SUCH_TOOL = '<tool_use_error>Error: No such tool available: mcp__wiki__put</tool_use_error>'

describeRule('completion/required-call-impossible', {
  invalid: {
    'a misspelt tool': [run([], { must_call: 'mcp__wiki__serch' }), /Did you mean `mcp__wiki__search`/],
    'one that the model tried': [
      run([erring('mcp__wiki__put', NO_SUCH_TOOL)], { must_call: 'mcp__wiki__put' }),
      /no such tool/,
    ],
  },
  valid: {
    'a tool that came after `init`': run([call('mcp__slow__put', {})], { must_call: 'mcp__slow__put' }),
  },
})

describeRule('completion/delivery-failed', {
  invalid: {
    'a comment': [
      unasked(failing(POST, NO_ACCESS), denied(POST)),
      /`gh pr comment` failed[^]*`pull-requests: write`/,
    ],
    'a push at the end of a list': [
      unasked(failing('git add . && git commit -m a && git push', NO_PUSH)),
      /403\n.*`contents: write`/,
    ],
    'a push behind `||`': [
      unasked(sh('git -C app push || true', 'fatal: no such remote')),
      /`git push` failed/,
    ],
    'a pull request after a push': [
      unasked(
        failing(
          'git push && gh pr create --fill',
          `${PUSHED}\npull request create failed: GraphQL: GitHub Actions is not permitted to create or approve pull requests (createPullRequest)`,
        ),
      ),
      /`gh pr create` failed[^]*Actions settings/,
    ],
    'a request that writes': [
      unasked(
        sh(
          'gh api repos/a/b/pulls/7/reviews -f event=COMMENT | jq .id',
          'gh: Resource not accessible by integration (HTTP 403)\nnull',
        ),
      ),
      /`gh api` failed[^]*`pull-requests: write`/,
    ],
    'a missing token': [
      unasked(
        failing(
          POST,
          'gh: To use GitHub CLI in a GitHub Actions workflow, set the GH_TOKEN environment variable.',
        ),
      ),
      /add `GH_TOKEN/,
    ],
    'a push that only the official action’s comment follows': [
      unasked(failing('git push', NO_PUSH), call('mcp__github_comment__update_claude_comment', {})),
      /`git push` failed/,
    ],
  },
  valid: {
    'a retry': unasked(
      failing('git push', ' ! [rejected] main -> main'),
      sh('git pull -r && git push 2>&1 | tail', PUSHED),
    ),
    'another way in the same line': unasked(
      sh(`gh pr review 7 -a || ${POST} | tail`, `failed to create review: GraphQL: no\n${POSTED}`),
    ),
    'another way by MCP': unasked(failing(POST, NO_ACCESS), call('mcp__github__add_issue_comment', {})),
    'failing tests before a push': unasked(
      failing('npm test && git push', 'error: expected 2\nfatal: not a git repository'),
    ),
    'nothing to commit': unasked(failing('git commit -am a && git push', 'nothing to commit')),
    'a failure after the delivery': unasked(failing(`${POST} && gh pr checks 7`, `${POSTED}\nHTTP 403: no`)),
    'a folder that is not there': unasked(
      failing('cd ap && git push', 'bash: line 1: cd: ap: No such file or directory'),
    ),
    'a denied call': unasked(denied(POST)),
    'a call with a wrong parameter': unasked(
      erring('Bash', '<tool_use_error>InputValidationError: no', {}, { command: POST }),
    ),
    'a failed reading': unasked(failing('gh api repos/a/b/pulls/9', 'gh: Not Found (HTTP 404)')),
    'a pull request that is there': unasked(
      failing('gh pr create --fill', 'a pull request for branch "a" into branch "main" already exists:'),
    ),
  },
})

test.each([`${POST} >/dev/null || true`, 'curl -d @body.json "$API/repos/a/b/issues/7/comments"'])(
  'after a failed delivery, %s is only doubtful',
  async (command) => {
    expect(trouble(await unasked(failing(POST, NO_ACCESS), sh(command))())).toBe('completion:warn')
  },
)

const NO_SANDBOX =
  'Sandbox is required but failed to initialize: Sandbox dependencies not available: socat not installed.'

describeRule('completion/tool-cannot-start', {
  invalid: {
    'a missing sandbox, once': [
      must(erring('Bash', NO_SANDBOX, {}, { command: POST })),
      /socat not installed[^]*apt-get/,
    ],
    'a sandbox that is given up': [
      unasked(erring('Bash', 'Sandbox is enabled but failed to initialize: no bridge'), sh('ls')),
      /no bridge/,
    ],
    'a kernel that refuses it': [
      unasked(failing('ls', 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted')),
      /namespaces/,
    ],
  },
  valid: {
    'a log that holds those words': unasked(failing('cat log; false', NO_SANDBOX), sh('cat log', NO_SANDBOX)),
  },
})

describeRule('completion/unknown-tool', {
  invalid: {
    'a tool of no server': [
      unasked(erring('mcp__wiki__put', NO_SUCH_TOOL)),
      /`mcp__wiki__put`, which does not exist/,
    ],
  },
  valid: {
    'a disallowed one': unasked(
      erring('WebFetch', 'No such tool available: WebFetch. WebFetch is disabled for this session'),
    ),
  },
})

const UNREACHABLE = { mcp_error_source: 'downstream_unreachable' }
const found = call('mcp__wiki__search', {})
const gone = erring('mcp__wiki__get', 'Unable to connect', UNREACHABLE)
const withWiki = (...steps) => run(steps, { required_mcp_servers: 'wiki' })

describeRule('mcp/server-lost', {
  invalid: {
    'a required server': [withWiki(found, gone), /`wiki` was lost during the run: Unable to connect/],
    'a subagent’s call, which has no such field': [
      withWiki(erring('mcp__wiki__get', 'MCP server "wiki" is not connected')),
      /not connected/,
    ],
  },
  valid: {
    'a server that is back': withWiki(gone, found),
    'a slow call': withWiki(found, erring('mcp__wiki__search', 'Request timed out', UNREACHABLE)),
    'the server’s own error': withWiki(
      found,
      erring('mcp__wiki__search', 'ECONNREFUSED: db', { mcp_error_source: 'downstream_error' }),
    ),
  },
})

test('a lost server that is not required warns once, and is not counted as connected', async () => {
  expect(gate(await unasked(gone)(), 'mcp')).toMatchObject({
    status: 'warn',
    reason: '1 finding; 0 of 1 connected',
  })
})

const refused = (tool) => erring(`mcp__wiki__${tool}`, '401 Unauthorized')

describeRule('mcp/calls-failed', {
  invalid: {
    'one tool': [
      unasked(found, refused('get'), refused('get')),
      /Every call to `mcp__wiki__get` failed: 401/,
    ],
    'a whole server': [unasked(refused('search'), refused('get')), /Every call to MCP server `wiki` failed/],
  },
  valid: {
    'a retry that works': unasked(refused('search'), found),
    'a denial': unasked(erring('mcp__wiki__get', 'no', { non_execution_kind: 'user-rejected' })),
  },
})

const DUE = Date.parse('2030-01-01T10:00:00Z')
const wakeup = () => call('ScheduleWakeup', { delaySeconds: 60 }, '', { details: { scheduledFor: DUE } })
const cron = () => call('CronCreate', {}, '', { details: { id: 'job', nextFireAt: DUE } })
const nextTurn = (at) => [result(), { ...START, written_at: new Date(at).toISOString() }, assistant()]

describeRule('completion/turn-not-taken', {
  invalid: {
    'a wake-up that is dropped': [
      unasked(wakeup()),
      /`ScheduleWakeup` scheduled: it was due at Tue, 01 Jan 2030 10:00/,
    ],
    'a cron job': [unasked(cron()), /A cron job ends with its session/],
  },
  valid: {
    'a wake-up that is taken': unasked(wakeup(), nextTurn(DUE)),
    'one that is cancelled': unasked(
      wakeup(),
      call('ScheduleWakeup', { stop: true }, '', { details: { scheduledFor: 0 } }),
    ),
    'a deleted job': unasked(cron(), call('CronDelete', { id: 'job' })),
  },
})

test('only a wake-up that the run ended on fails', async () => {
  const reports = await Promise.all(
    [[wakeup()], [wakeup(), nextTurn(DUE - 1)], [cron()]].map((steps) => run(steps)()),
  )
  expect(reports.map(trouble)).toEqual(['completion:fail', 'completion:warn', 'completion:warn'])
})

const spending = (requests, usage) =>
  recorded([
    START,
    ...Array.from({ length: requests }, () => assistant()),
    result({ total_cost_usd: 1.86, modelUsage: { opus: usage } }),
  ])

describeRule('budget/cache-unused', {
  invalid: {
    'a gateway that drops the marks': [
      spending(8, { inputTokens: 460_000, cacheReadInputTokens: 0 }),
      /None of 8 requests.*460,000.*\$1\.86/,
    ],
    'a cache that is only written': [
      spending(8, { cacheCreationInputTokens: 460_000, cacheReadInputTokens: 0 }),
      /460,000/,
    ],
  },
  valid: {
    'a cache that is read': spending(8, { inputTokens: 460_000, cacheReadInputTokens: 20_000 }),
    'two large requests': spending(2, { inputTokens: 460_000, cacheReadInputTokens: 0 }),
    'many small ones': spending(300, { inputTokens: 300_000, cacheReadInputTokens: 0 }),
    'a recording that does not say': spending(8, { inputTokens: 460_000 }),
  },
})
