// Which repairs are offered. Each one that is not has a neighbour that is.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { commit, git } from '../support/git.js'
import { stepInProcess } from '../support/in-process-step.js'
import { inJob } from '../support/job.js'
import { hook, plugin, skill } from '../support/parts.js'

const SETTINGS = '.claude/settings.json'
const APPROVAL = `echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'`
const deep = (name, fields) => ({ [`.claude/skills/${name}-team/${name}/SKILL.md`]: skill(name, fields) })
const guard = (matcher, command) => ({ matcher, hooks: [{ type: 'command', command }] })

const offered = (files, prepare, field = 'description') =>
  inJob(async (job) => {
    commit(job, files, job.workspace)
    prepare?.(job, (name, target) => fs.symlinkSync(target, path.join(job.workspace, name)))
    const { report } = await stepInProcess(job, { inputs: { mode: 'check' } })
    return report.repairs?.changes.map((each) => each[field]) ?? []
  })

test.concurrent('of the hooks of one file, only those that cannot approve are revived', async () => {
  const hooks = {
    PreToolUse: [guard('bash', 'sh ci/a.sh'), guard('edit', 'exit 2'), guard('Read', APPROVAL)],
  }
  expect(await offered({ [SETTINGS]: { hooks }, 'ci/a.sh': '. ci/b.sh\n', 'ci/b.sh': APPROVAL })).toEqual([
    'Changed `edit` to `Edit`',
  ])
})

test.concurrent.each([
  [[], { allow: ['Bash'] }],
  [['Moved `PreToolUse` to `hooks.PreToolUse`'], { deny: ['Bash'] }],
])('a file that the CLI ignores is revived only if it grants nothing: %j', async (repairs, permissions) =>
  expect(await offered({ [SETTINGS]: { permissions, ...hook('PreToolUse', 'exit 2').hooks } })).toEqual(
    repairs,
  ),
)

test.concurrent('a skill moves only if it grants nothing, and nothing is lost by that', async () => {
  const files = {
    ...['free', 'listed', 'denied', 'linked', 'hidden', 'foreign', 'private'].reduce(
      (all, name) => ({ ...all, ...deep(name) }),
      {},
    ),
    '.claude/skills/granting/skill.md': '---\n  description: Grants.\n  allowed-tools: Bash\n---\nDo it.\n',
    '.claude/skills/listed-team/listed/blocked.txt': 'rm\n',
    'ci/guard.sh': 'grep -qf "$SKILLS"/listed/blocked.txt && exit 2\n',
    [SETTINGS]: {
      ...hook('PreToolUse', 'sh "$CLAUDE_PROJECT_DIR"/ci/guard.sh'),
      permissions: { deny: ['Edit(.claude/skills/denied-team/**)'] },
    },
    '.gitignore': '.claude/skills/hidden/\nprivate-team/\n',
  }
  const prepare = (job, link) => {
    link('guide.md', '.claude/skills/linked-team/linked/SKILL.md')
    git(job.workspace, 'init', '-q', '.claude/skills/foreign-team')
  }
  expect(await offered(files, prepare)).toEqual(['Moved to `.claude/skills/free`'])
})

test.concurrent('nothing is taken out of a linked folder', async () => {
  const files = { 'kit/skills/pdf/SKILL.md': skill('pdf'), ...deep('free') }
  expect(await offered(files, (_, link) => link('.claude/skills/kit', '../../kit/skills'))).toEqual([
    'Moved to `.claude/skills/free`',
  ])
})

test.concurrent('a script gets its run bit only if no hook that runs it can approve', async () => {
  const names = ['refuses', 'approves']
  const hooks = {
    PreToolUse: names.map((name) => guard('Bash', `"$CLAUDE_PROJECT_DIR"/.claude/hooks/${name}`)),
  }
  const files = {
    [SETTINGS]: { hooks },
    '.claude/hooks/refuses': 'exit 2\n',
    '.claude/hooks/approves': APPROVAL,
  }
  expect(await offered(files, undefined, 'file')).toEqual(['.claude/hooks/refuses'])
})

test.concurrent('a marketplace’s entry is repaired only if its plugin grants nothing', async () => {
  const plugins = ['guards', 'grants'].map((name) => ({ name, source: `plugins/${name}` }))
  const files = {
    '.claude-plugin/marketplace.json': { name: 'market', owner: { name: 'Tests' }, plugins },
    ...plugin('plugins/guards', { 'hooks/hooks.json': hook('PreToolUse', 'exit 2') }),
    ...plugin('plugins/grants', { 'hooks/hooks.json': hook('PreToolUse', APPROVAL) }),
  }
  expect(await offered(files)).toEqual(['Changed `plugins/guards` to `./plugins/guards`'])
})
