import { expect, test } from '@jest/globals'
import { stepInProcess } from '../support/in-process-step.js'
import { inJob } from '../support/job.js'
import { bash, hook, init, realCli, result, say } from '../support/parts.js'
import { describeRule, live, recorded } from '../support/samples.js'

const denied = (tool_name, tool_input) =>
  recorded([result({ permission_denials: [{ tool_name, tool_input, tool_use_id: 'a' }] })])
const touching = (settings, inputs) =>
  live({
    files: { '.claude/settings.json': settings },
    inputs: { allowed_tools: 'Bash', ...inputs },
    api: [bash('touch x'), say('could not')],
  })
const deciding = (permissionDecision) => {
  const decision = { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason: 'not today' }
  return touching(hook('PreToolUse', `echo '${JSON.stringify({ hookSpecificOutput: decision })}'`))
}
const GUARD = hook('PreToolUse', 'echo no shell on Fridays >&2; exit 2')
const OLDER = { path_to_claude_code_executable: realCli('claude-code-older') }

describeRule('permissions/denied', {
  invalid: {
    'a command list': [
      denied('Bash', { command: 'CI=1 git push origin && rm -rf "a; b"' }),
      /'Bash\(CI=1 git push origin\),Bash\(rm -rf "a; b"\)'/,
    ],
    'a comment, whose rule allows no merge': [
      denied('Bash', { command: 'gh pr comment 7 --body "$(cat note)"' }),
      /"Bash\(gh pr comment:\*\)"/,
    ],
    'an option before the verb': [
      denied('Bash', { command: 'gh pr -R a/b comment 7' }),
      /"Bash\(gh pr -R a\/b comment 7\)"/,
    ],
    'a command in the background': [
      denied('Bash', { command: 'npm run dev -- -p 1', description: 'Serve', run_in_background: true }),
      /"Bash\(npm run dev:\*\)"/,
    ],
    'a glob, which a rule would read as a wildcard': [
      denied('Bash', { command: 'rm *.log' }),
      /\nNo rule allows this/,
    ],
    'a loop': [denied('Bash', { command: 'for f in a b; do rm $f; done' }), /\nNo rule allows this/],
    'a file elsewhere': [denied('Read', { file_path: '/srv/notes.md' }), /"Read\(\/\/srv\/notes\.md\)"/],
    'a skill': [denied('Skill', { skill: 'deploy' }), /"Skill\(deploy\)"/],
    'a fetch': [denied('WebFetch', { url: 'https://example.com/a' }), /"WebFetch\(domain:example\.com\)"/],
    'an MCP tool': [denied('mcp__db__drop', {}), /"mcp__db__drop"/],
    'a deny rule': [
      touching({}, { disallowed_tools: 'Bash(touch:*)' }),
      /touch x[^]*An allow rule cannot override/,
    ],
  },
  valid: { 'no denial': recorded([init(), result()]), 'a hook’s block': touching(GUARD) },
})

describeRule('permissions/blocked-by-hook', {
  invalid: {
    'exit code 2': [touching(GUARD), /once: no shell on Fridays \(asked for: `touch x`\)[^]*which is `echo/],
    'exit code 2 on an older CLI': [touching(GUARD, OLDER), /once: no shell on Fridays/],
    'a denial as JSON': [deciding('deny'), /once: not today/],
    'a question that nobody can answer': [deciding('ask'), /once: not today/],
  },
  valid: { 'a hook that allows': deciding('allow'), 'a call that only lacks approval': denied('Edit', {}) },
})

test('the advised rules allow the denied calls, and not their neighbours', () =>
  inJob(async (job) => {
    const commands = ['gh pr comment 7 --body Fine', `CI=1 touch "a, b" && mkdir 'c d'`]
    const write = { tool: 'Write', input: { file_path: `${job.workspace}/docs/a.md`, content: 'a' } }
    const run = await stepInProcess(job, {
      api: [...commands.map((each) => bash(each)), write, say('could not')],
    })
    const flags = run.findings.map(({ fix }) => /`(--allowedTools .*?)`/.exec(fix)[1])
    const neighbours = [
      'Bash(gh pr merge 7)',
      'Bash(touch other)',
      'Write(docs/b.md)',
      'Write(src/docs/a.md)',
    ]
    const calls = [...commands.map((each) => `Bash(${each})`), 'Write(docs/a.md)', ...neighbours]
    const { report } = await stepInProcess(job, {
      inputs: { mode: 'check', claude_args: flags.join(' '), must_allow: calls.join('\n') },
    })
    expect(report.rehearsal.filter(({ holds }) => !holds).map(({ call }) => call)).toEqual(neighbours)
  }))
