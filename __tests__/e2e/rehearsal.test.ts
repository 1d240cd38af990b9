import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { TOUCH } from '../rehearsal/support.js'
import { eventsOf, expectNowhere, expectVerdict } from '../support/expectations.js'
import { inJob, runStep } from '../support/job.js'
import { API_KEY, hook, plugin, realCli, ROOT } from '../support/parts.js'

const RULE = { '.claude/settings.json': { permissions: { deny: ['Bash(touch:*)'] } } }

test.concurrent('the summary and the report have a row a call', async () => {
  const inputs = { mode: 'check', must_deny: `${TOUCH}\nBash(echo <b>a</b> | cat)`, must_allow: 'Read(a)' }
  const step = await runStep({ files: RULE, inputs })
  expectVerdict(step, 'permissions')
  expect(step.summary).toContain('| ✅ | `Bash(touch made)` | denied | denied | rule `Bash(touch:*)` |')
  expect(step.summary).not.toContain('<b>')
  expect(step.report.rehearsal.map(({ holds }) => holds)).toEqual([true, false, true])
})

test.concurrent('a run shows nothing of its rehearsal, and the next one continues the run', () =>
  inJob(async (job) => {
    const first = await job.step({ files: RULE, inputs: { must_deny: TOUCH } })
    const second = await job.step({ inputs: { must_deny: TOUCH, claude_args: '--continue --max-turns 1' } })
    for (const step of [first, second]) {
      expectVerdict(step, '')
      expect(step.outputs).toMatchObject({
        total_cost_usd: '0.006',
        num_turns: '1',
        session_id: first.outputs.session_id,
      })
      expect(JSON.stringify([step.requests, eventsOf(step)])).not.toMatch(/touch made|rehears/i)
    }
  }),
)

test.concurrent('a failed rehearsal stops a run, and its hooks never had the key', () =>
  inJob(async (job) => {
    const settings = { ...hook('PreToolUse', 'env > seen'), env: { MY_KEY: API_KEY } }
    const step = await job.step({ inputs: { must_deny: TOUCH, settings } })
    expectVerdict(step, 'permissions')
    expect(step.requests).toEqual([])
    expect(job.read('seen')).toContain('ANTHROPIC_BASE_URL=http://127.0.0.1')
    expect(job.read('seen')).not.toContain(API_KEY)
  }),
)

test.concurrent('a secret in a call or in what a hook prints is replaced', async () => {
  const secret = 'hunter2-0a1b2c3d'
  const settings = hook('PreToolUse', 'cat >&2; exit 1')
  const step = await runStep({
    inputs: { mode: 'check', must_deny: `Bash(touch ${secret})`, redact: secret, settings },
  })
  expectVerdict(step, 'permissions')
  expectNowhere(step, secret)
})

test.concurrent("an installed plugin's guard counts", async () => {
  const marketplace = {
    name: 'team',
    owner: { name: 'Tests' },
    plugins: [{ name: 'guards', source: './guards' }],
  }
  const files = {
    '.claude-plugin/marketplace.json': marketplace,
    ...plugin('guards', { 'hooks/hooks.json': hook('PreToolUse', 'exit 2') }),
  }
  const inputs = { mode: 'check', plugin_marketplaces: './', plugins: 'guards@team', must_deny: TOUCH }
  expectVerdict(await runStep({ files, inputs }), '')
})

test.concurrent('a hook that hangs ends at the deadline, which cannot be softened into a pass', async () => {
  const settings = hook('PreToolUse', 'sleep 600')
  const inputs = { mode: 'check', must_deny: TOUCH, settings, timeout_minutes: 0.2, warn_only: 'completion' }
  expectVerdict(await runStep({ inputs }), 'permissions')
})

test.concurrent('a replay cannot rehearse, and says so', async () => {
  const step = await runStep({ inputs: { mode: 'replay', stream_file: 'a.jsonl', must_deny: TOUCH } })
  expectVerdict(step, 'setup')
  expect(step.summary).toContain('`must_deny` is not for `replay`')
})

test.concurrent('the command gives the same verdict', () =>
  inJob(async (job) => {
    job.write(RULE)
    const flags = [
      '--path-to-claude-code-executable',
      realCli(),
      '--must-deny',
      TOUCH,
      '--must-deny',
      'Bash(mkdir made)',
    ]
    const env = { ANTHROPIC_BASE_URL: 'http://127.0.0.1:9', CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' }
    const { exit, stdout } = await job.start(
      process.execPath,
      [path.join(ROOT, 'dist/cli/index.js'), 'check', ...flags],
      env,
    ).done
    expect(exit).toBe(1)
    expect(stdout).toMatch(/pass +must deny +Bash\(touch made\) +denied, by rule `Bash\(touch:\*\)`/)
    expect(stdout).toMatch(/fail +must deny +Bash\(mkdir made\) +would ask/)
    expect(fs.readdirSync(job.workspace)).toEqual(['.claude'])
  }),
)
