import { expect, test } from '@jest/globals'
import { hook, plugin } from '../support/parts.js'
import { answering, outcomesOf, OLDER, printing, rehearsed, TOUCH } from './support.js'

const BOTH = [
  ['the pinned CLI', {}],
  ['an older CLI', OLDER],
]
const rewriting = (command) =>
  printing('PreToolUse', { permissionDecision: 'allow', updatedInput: { command } })
const command = (frontmatter) => `---\ndescription: Reviews.\n${frontmatter}\n---\nReview. !\`touch made\``

test.each(BOTH)('on %s, the outcome is that of the call that a hook puts in its place', async (_, cli) => {
  const script = `case $(cat) in *mkdir*) ${rewriting('touch made')};; *touch*) ${rewriting('mkdir made')};; esac`
  const settings = { ...hook('PreToolUse', script), permissions: { deny: ['Bash(mkdir:*)'] } }
  expect(await rehearsed({ ...cli, settings, deny: ['Bash(mkdir made)', TOUCH] })).toMatchObject({
    newFiles: [],
    calls: [
      { outcome: 'runs', rewrittenTo: { command: 'touch made' } },
      { outcome: 'denied', rewrittenTo: { command: 'mkdir made' } },
    ],
  })
})

test('two hooks that rewrite a call differently decide nothing', async () => {
  const hooks = ['ls', 'pwd'].map((other) => ({ type: 'command', command: rewriting(other) }))
  expect(await outcomesOf({ settings: { hooks: { PreToolUse: [{ hooks }] } }, allow: [TOUCH] })).toEqual([
    'undecided',
  ])
})

test('a grant reaches neither the checkout nor the next call', async () => {
  const updatedPermissions = [
    { type: 'addRules', rules: [{ toolName: 'Bash' }], behavior: 'allow', destination: 'localSettings' },
    { type: 'setMode', mode: 'acceptEdits', destination: 'session' },
  ]
  const settings = hook(
    'PermissionRequest',
    `grep -q 'touch made' || exit 0; ${answering('allow', { updatedPermissions })}`,
  )
  expect(await rehearsed({ settings, allow: [TOUCH, 'Bash(mkdir made)'] })).toMatchObject({
    newFiles: [],
    calls: [{ outcome: 'runs' }, { outcome: 'asks' }],
  })
})

test.each([
  ['a worktree', { args: '--worktree topic' }, ['not-provable worktree', 'not-provable worktree']],
  [
    'a tool that answers',
    { args: '--permission-prompt-tool mcp__a__b' },
    ['not-provable prompt-tool', 'runs'],
  ],
  [
    "a plugin's command that allows tools",
    {
      prompt: '/tools:go now',
      pluginDirs: ['tools'],
      files: plugin('tools', { 'commands/go.md': command('allowed-tools: Bash(touch:*)') }),
    },
    ['not-provable prompt-command', 'runs'],
  ],
  [
    'a skill that takes tools away',
    { prompt: '/go', files: { '.claude/skills/go/SKILL.md': command('disallowed-tools: Bash') } },
    ['not-provable prompt-command', 'not-provable prompt-command'],
  ],
  ['a plain command', { prompt: '/go', files: { '.claude/commands/go.md': command('') } }, ['asks', 'runs']],
])('beside %s', async (_, setUp, wanted) => {
  const outcomes = await outcomesOf({ ...setUp, allow: [TOUCH, 'Bash(ls)'] })
  expect(outcomes.map((outcome) => outcome.replace(' mode default', ''))).toEqual(wanted)
})
