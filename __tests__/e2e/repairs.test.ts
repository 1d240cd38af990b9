import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { expectNowhere, expectVerdict } from '../support/expectations.js'
import { filesOf, runCheck } from '../support/fix.js'
import { commit, git } from '../support/git.js'
import { inJob } from '../support/job.js'
import { hook, skill } from '../support/parts.js'
import { guard } from '../support/set-ups.js'

const SETTINGS = '.claude/settings.json'
const CHECK = { inputs: { mode: 'check' } }
const saved = (value) => `\uFEFF${JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')}`

const MISTAKES = {
  '.gitignore': 'build/\n',
  // The key hides the rule, whose own mistake shows only in a second pass.
  [SETTINGS]: saved({
    permissions: { denied: ['Write(./dist/**)'] },
    description: '``` <img src=x> @octocat',
    ...guard('bash', '"$CLAUDE_PROJECT_DIR/my größe.sh"'),
  }),
  'my größe.sh': 'exit 2\n',
  '.claude/skills/deploy.md': skill('deploy'),
  '.claude/skills/ops/ship/SKILL.md': skill('ship'),
  '.claude/skills/ops/ship/a "note".txt': 'Mine.',
}

test.concurrent('the patch holds what --fix does, and the step leaves the checkout alone', () =>
  inJob(async (job) => {
    commit(job, MISTAKES, job.workspace)
    job.write({ 'build/out.js': '' })
    const before = filesOf(job.workspace)
    const step = await job.step({ inputs: { mode: 'check', working_directory: job.workspace } })
    expect(filesOf(job.workspace)).toEqual(before)
    expect(step.artifact['repairs.patch']).toBe(fs.readFileSync(step.outputs.patch_file, 'utf8'))
    expect(step.summary).toMatch(/5 findings can be repaired: run `headless-gate check --fix`/)
    expect(step.summary).toMatch(
      /<summary>The patch, with 6 repairs<\/summary>\n\n````diff\n[^]*<img[^]*\n````\n/,
    )

    git(job.workspace, 'apply', step.outputs.patch_file)
    const patched = filesOf(job.workspace)
    git(job.workspace, 'stash', '--include-untracked')
    const { exit, stdout } = await runCheck(job, ['--fix'])
    expect(filesOf(job.workspace)).toEqual(patched)
    expect(exit).toBe(0)
    expect(stdout).toMatch(
      /Made 6 repairs:[^]*\.claude\/skills\/deploy\.md {2}Moved to `.claude\/skills\/deploy\/SKILL.md`/,
    )

    const after = await job.step(CHECK)
    expect([after.outputs.patch_file, after.findings, after.report.repairs]).toEqual(['', [], undefined])
  }),
)

test.concurrent('a repair that causes a failure is undone, and the others stay', () =>
  inJob(async (job) => {
    const settings = guard('bash', 'exit 2')
    job.write({ [SETTINGS]: settings, '.claude/skills/deploy.md': skill('deploy') })
    const { exit, stdout } = await runCheck(job, ['--fix'], { inputs: { must_allow: 'Bash(ls)' } })
    expect(exit).toBe(1)
    expect(stdout).toMatch(
      /Made 1 repair:[^]*Not repaired:\n.*`Bash`.* was undone: .*permissions\/not-allowed/,
    )
    expect(stdout).not.toMatch(/can be repaired/)
    expect(JSON.parse(job.read(SETTINGS))).toEqual(settings)
  }),
)

test.concurrent('a repair whose lines show a secret stays out of the patch, and --fix makes it', () =>
  inJob(async (job) => {
    const [near, beside] = ['near-dummy-58213', 'beside-dummy-58213']
    const packageSettings = `{ "env": { "DEPLOY_TOKEN": "${beside}" }, "permissions": { "deny": ["Write(./a)"] } }\n`
    const files = {
      [SETTINGS]: { env: { API_TOKEN: near }, permissions: { denied: ['WebFetch'] } },
      'web/.claude/settings.json': packageSettings,
    }
    commit(job, files, job.workspace)
    const step = await job.step(CHECK)
    expectNowhere(step, near, beside)
    expect(step.summary).toMatch(/web\/.claude\/settings.json.* is not in the patch: .*secret/)
    git(job.workspace, 'apply', step.outputs.patch_file)
    expect(JSON.parse(job.read(SETTINGS))).toEqual({
      env: { API_TOKEN: near },
      permissions: { deny: ['WebFetch'] },
    })

    await runCheck(job, ['--fix'])
    expect(job.read('web/.claude/settings.json')).toBe(packageSettings.replace('Write', 'Edit'))
  }),
)

test.concurrent('a run offers the patch with no further request, and a sound set-up starts once', () =>
  inJob(async (job) => {
    const counting = hook('SessionStart', `echo >> ${job.root}/starts`)
    const sound = await job.step({ files: { [SETTINGS]: counting } })
    expect(fs.readFileSync(`${job.root}/starts`, 'utf8')).toBe('\n')

    const step = await job.step({ files: { '.claude/skills/deploy.md': skill('deploy') } })
    expectVerdict(step, '')
    expect(step.requests).toHaveLength(sound.requests.length)
    expect(step.artifact['repairs.patch']).toMatch('rename to .claude/skills/deploy/SKILL.md')
  }),
)
