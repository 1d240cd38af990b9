import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { openCheckout } from '../../src/project/checkout.js'
import { packagesBelow } from '../../src/project/packages.js'
import { folderWith } from '../support/in-process.js'
import { inJob, runStep } from '../support/job.js'
import { hook, servers, skill } from '../support/parts.js'
import { check, guard, markdown, SCRIPT } from '../support/set-ups.js'

const SETTINGS = '.claude/settings.json'
const placed = ({ findings }) =>
  findings
    .map(({ level, rule, file, line }) => `${level} ${rule} ${[file, line].filter(Boolean).join(':')}`)
    .sort()
const denying = (...deny) => ({ permissions: { deny } })

test('a package is a folder that people work in', () => {
  const packages = ['.github', 'apps/api', 'apps/api/db', 'apps/email-templates', 'tests', 'tests/e2e']
  const others = [
    ...[
      'node_modules/a',
      'vendor/a',
      'apps/out',
      'apps/web/made',
      'scratch',
      'clone',
      '.claude/worktrees/a',
      'skills/a/assets',
    ],
    ...['src/__fixtures__/a', 'testdata/a', 'templates/a', 'app-template', '{{cookiecutter.name}}'],
  ]
  const root = folderWith({
    ...Object.fromEntries([...packages, ...others].map((folder) => [`${folder}/CLAUDE.md`, ''])),
    '.gitignore': 'out/\r\napps/mine/.claude/\r\n',
    '.git/info/exclude': 'scratch\n',
    'apps/web/.gitignore': 'made\n',
    'clone/.git/HEAD': '',
    'skills/a/SKILL.md': '',
    [`apps/mine/${SETTINGS}`]: '{}',
    [`tests/projects/broken/${SETTINGS}`]: '{',
    [`tests/broken/${SETTINGS}`]: '{',
  })
  const found = packagesBelow(openCheckout(root, root)).map((folder) =>
    path.relative(root, folder).replaceAll('\\', '/'),
  )
  expect(found).toEqual(packages)
})

test.concurrent('packages are judged by the same rules, only warn, and start nothing', () =>
  inJob(async (job) => {
    const touch = `touch ${path.join(job.root, 'started')}`
    const step = await job.step(
      check({
        'a/CLAUDE.md': '# A\n\n@docs/style.md\n',
        'a/docs/style.md': '@gone.md\n',
        'a/.claude/skills/flat.md': skill('flat'),
        'a/.claude/agents/critic.md': markdown('name: critic'),
        [`b/${SETTINGS}`]: '{ "permissions": ',
        [`c/${SETTINGS}`]: { permissions: { deny: 'Read(.env)' } },
        [`d/${SETTINGS}`]: denying('Read(.env)', 'Bash(rm', 'Write(dist/**)'),
        [`e/${SETTINGS}`]: denying('Read(.env)', 'Reed(.env)'),
        [`f/${SETTINGS}`]: hook('PreTooluse', 'true'),
        [`g/${SETTINGS}`]: guard('bash', '"$CLAUDE_PROJECT_DIR"/gone.sh'),
        [`h/${SETTINGS}`]: {
          hooks: { ...hook('SessionStart', touch).hooks, ...hook('SessionEnd', touch).hooks },
          apiKeyHelper: touch,
          disableAllHooks: false,
        },
        'h/.mcp.json': servers({ db: { command: 'sh', args: ['-c', touch] } }),
      }),
    )
    expect(placed(step)).toEqual([
      'warn context/agent-incomplete a/.claude/agents/critic.md:1',
      'warn context/import-missing a/docs/style.md:1',
      'warn context/skill-misplaced a/.claude/skills/flat.md',
      `warn hooks/matcher-never-fires g/${SETTINGS}:5`,
      `warn hooks/script-cannot-run g/${SETTINGS}:9`,
      `warn settings/entry-dropped d/${SETTINGS}:5`,
      `warn settings/entry-dropped f/${SETTINGS}:3`,
      `warn settings/file-ignored b/${SETTINGS}:1`,
      `warn settings/file-ignored c/${SETTINGS}:3`,
      `warn settings/rule-has-no-effect d/${SETTINGS}:6`,
      `warn settings/rule-has-no-effect e/${SETTINGS}:5`,
    ])
    expect([step.exit, fs.existsSync(path.join(job.root, 'started'))]).toEqual([0, false])
    expect(step.summary).toContain('8 packages')
  }),
)

test.concurrent('sound packages are quiet, and `strict` fails a broken one', async () => {
  const rootsGuard = `hooks: ${JSON.stringify(guard('Bash', '"$CLAUDE_PROJECT_DIR"/guard.sh').hooks)}\n`
  const files = {
    'guard.sh': `${SCRIPT}exit 2\n`,
    'a/.claude/skills/ship/SKILL.md': skill('ship', `context: fork\nagent: critic\n${rootsGuard}`),
    'a/.claude/agents/critic.md': markdown('name: critic\ndescription: Reviews.'),
    [`a/${SETTINGS}`]: {
      agent: 'critic',
      env: { PORT: '1' },
      permissions: { defaultMode: 'acceptEdits' },
    },
    [`b/${SETTINGS}`]: `\ufeff${JSON.stringify({ ...denying('Read(/secrets/**)'), cleanupPeriodDays: 3 })}\r\n`,
    [`c/${SETTINGS}`]: '',
    'd/CLAUDE.md': '@gone.md\n',
  }
  const step = await runStep(check(files, { strict: 'context, settings, hooks', max_context_tokens: 9000 }))
  expect(placed(step)).toEqual(['fail context/import-missing d/CLAUDE.md:1'])
})

test.concurrent('what `claudeMdExcludes` leaves out is not checked', async () => {
  const step = await runStep(
    check({
      [SETTINGS]: { claudeMdExcludes: ['**/old/**', '**/.claude/CLAUDE.md', 'relative/CLAUDE.md'] },
      '.claude/CLAUDE.md': '@gone.md\n',
      '.claude/rules/old/a.md': '@gone.md\n',
      'old/CLAUDE.md': '@gone.md\n',
      'relative/CLAUDE.md': '@gone.md\n',
    }),
  )
  expect(placed(step)).toEqual(['warn context/import-missing relative/CLAUDE.md:1'])
  expect(step.report.context_parts).toEqual([])
})
