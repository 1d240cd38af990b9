// Holds a rehearsal against a real run, in which a scripted model makes the same harmless calls with no lock.
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { inputFor } from '../../src/inspect/rehearsal/tool-input.js'
import { inJob } from '../support/job.js'
import { startMessagesApi } from '../support/messages-api.js'
import { API_KEY, realCli } from '../support/parts.js'
import { answering, callsOf, deciding, OLDER, printing, rehearsed } from './support.js'

const SEED = Number(process.env.SEED ?? 1)
const RUNS = Number(process.env.RUNS ?? 4)

/** Each makes a file of its own, so that none changes what becomes of a later one. */
const CALLS = [
  'Bash(touch made)',
  'Bash(mkdir -p made-1)',
  'Bash(echo a && touch made-2)',
  'Bash(A=1 touch sub/made-3)',
  'Bash(echo a > made-4)',
  'Bash(echo a)',
  'Bash(cat .env)',
  'Bash(env -C . cat .env)',
  'Bash(ls sub | wc -l)',
  'Read(.env)',
  'Read(sub/a.txt)',
  'Write(made-5)',
  'Write(sub/made)',
  'Write(.vscode/made)',
]
const FILES = { '.env': 'A=1\n', 'sub/a.txt': 'a\n' }
// prettier-ignore
const RULES = [
  'Bash', 'Bash(touch:*)', 'Bash(touch made)', 'Bash(mkdir *)', 'Bash(echo:*)', 'Bash(cat:*)', 'Bash(* made*)',
  'Read(.env)', 'Read(sub/**)', 'Edit(made*)', 'Edit(sub/**)', 'Write',
]
const GRANT = {
  type: 'addRules',
  rules: [{ toolName: 'Glob' }],
  behavior: 'allow',
  destination: 'localSettings',
}

const rewriting = (permissionDecision, command) =>
  printing('PreToolUse', { permissionDecision, updatedInput: { command } })
const anyHook = (event, matcher, answers) =>
  fc.record({
    event: fc.constant(event),
    matcher,
    word: fc.constantFrom('made', 'touch', 'echo', 'sub/', 'tool_name'),
    answer: answers,
  })
const anyMatcher = fc.constantFrom('Bash', 'Write|Read', '*')
const hooks = fc.array(
  fc.oneof(
    anyHook(
      'PreToolUse',
      anyMatcher,
      fc.constantFrom('exit 2', 'exit 1', 'echo "{"', ...['allow', 'ask', 'deny'].map(deciding)),
    ),
    anyHook(
      'PreToolUse',
      fc.constant('Bash'),
      fc
        .tuple(fc.constantFrom(undefined, 'allow', 'ask'), fc.constantFrom('touch made', 'echo b'))
        .map((parts) => rewriting(...parts)),
    ),
    anyHook(
      'PermissionRequest',
      anyMatcher,
      fc.constantFrom(answering('allow'), answering('allow', { updatedPermissions: [GRANT] })),
    ),
  ),
  { maxLength: 3 },
)
const rules = (maxLength) => fc.subarray(RULES, { maxLength })
const setUps = fc.record({
  deny: rules(3),
  ask: rules(2),
  allow: rules(4),
  mode: fc.constantFrom('manual', 'acceptEdits', 'dontAsk'),
  hooks,
})

function filesAndFlagsOf({ deny, ask, allow, mode, hooks }) {
  const groupsOf = (wanted) =>
    hooks
      .filter(({ event }) => event === wanted)
      .map(({ matcher, word, answer }) => ({
        matcher,
        hooks: [{ type: 'command', command: `grep -q '${word}' || exit 0; ${answer}` }],
      }))
  return {
    files: FILES,
    settings: {
      permissions: { deny, ask },
      hooks: { PreToolUse: groupsOf('PreToolUse'), PermissionRequest: groupsOf('PermissionRequest') },
    },
    flags: ['--permission-mode', mode, ...(allow.length > 0 ? ['--allowedTools', ...allow] : [])],
  }
}

/** What the CLI does with each call when nothing of ours is in it. */
function realOutcomes({ files, settings, flags }, executable) {
  return inJob(async (job) => {
    job.write({ ...files, '.claude/settings.json': settings })
    const calls = callsOf({ allow: CALLS })
    const steps = calls.map((call) => ({ tool: call.tool, input: inputFor(call, job.workspace) }))
    const api = await startMessagesApi([...steps, { text: 'done' }])
    const argv = ['-p', 'Go.', '--output-format', 'stream-json', '--verbose', ...flags]
    const { child, output, done } = job.start(executable, argv, { ...api.env, ANTHROPIC_API_KEY: API_KEY })
    child.stdin.end()
    await done.finally(api.close)
    const events = output.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const refused = new Set(events.at(-1).permission_denials.map(({ tool_use_id: id }) => id))
    return events
      .filter(({ type }) => type === 'user')
      .map(({ message: { content } }) => outcomeIn(content[0], refused))
  })
}

function outcomeIn({ tool_use_id: id, content, is_error: isError }, refused) {
  if (!isError) return 'runs'
  if (/No such tool|denied by your permission|deny rule/.test(content)) return 'denied'
  if (!refused.has(id)) return `failed: ${content}`
  return /with command .* has been denied|hook error|denied this tool|Permission to (read|edit)/s.test(
    content,
  )
    ? 'denied'
    : 'asks'
}

const AGREEING = { denied: ['denied'], asks: ['asks'], runs: ['runs'], 'not-denied': ['asks', 'runs'] }

test.each([
  ['the pinned CLI', process.env.CLI ?? realCli()],
  ['an older CLI', OLDER.executable],
])(
  'on %s, a rehearsal never disagrees with a real run',
  async (_, executable) => {
    let decisions = 0
    await fc.assert(
      fc.asyncProperty(setUps, async (setUp) => {
        const { flags, ...parts } = filesAndFlagsOf(setUp)
        const args = flags.map((flag) => `'${flag}'`).join(' ')
        const [real, { calls, obstacle, newFiles }] = await Promise.all([
          realOutcomes({ ...parts, flags }, executable),
          rehearsed({ ...parts, args, executable, deny: CALLS, allow: CALLS }),
        ])
        expect({ obstacle, newFiles, made: real.length }).toEqual({ newFiles: [], made: CALLS.length })
        const decided = calls.filter(({ outcome }) => outcome in AGREEING)
        decisions += decided.length
        const disagreements = decided
          .map(({ text, must, outcome }) => ({ text, must, outcome, real: real[CALLS.indexOf(text)] }))
          .filter(({ outcome, real }) => !AGREEING[outcome].includes(real))
        expect(disagreements).toEqual([])
      }),
      { seed: SEED, numRuns: RUNS, endOnFailure: true },
    )
    // "Not provable" for everything would agree with any run.
    expect(decisions).toBeGreaterThan(RUNS * CALLS.length * 1.5)
  },
  RUNS * 60_000,
)
