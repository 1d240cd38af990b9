import { plugin, skill } from '../support/parts.js'
import { agent, inProject, project, shipped, SOUND, SOUND_PLUGIN } from '../support/prompt-files.js'
import { describeRule } from '../support/samples.js'
import { check, found, markdown } from '../support/set-ups.js'

describeRule('context/dangling-link', {
  invalid: {
    'a memory file': [{ ...check({}), links: { 'CLAUDE.md': 'AGENTS.md' } }, /AGENTS\.md/, 'CLAUDE.md'],
    'what an install makes': [
      { ...check({ '.gitignore': 'synced/\n', '.claude/a': '' }), links: { '.claude/skills': '../synced' } },
      /If an install/,
      '.claude/skills',
    ],
  },
  valid: { 'a linked skill': SOUND },
})

describeRule('plugins/dangling-link', {
  invalid: {
    'a skill': [
      { ...found({}), links: { 'plugins/p/skills/pdf': '../../gone' } },
      /gone/,
      'plugins/p/skills/pdf',
    ],
  },
  valid: { 'plain files': SOUND_PLUGIN },
})

describeRule('context/import-missing', {
  invalid: {
    'a moved file': [
      check({ 'CLAUDE.md': '# App\r\n\r\nRead this\r\nand @docs/style.md.\r\n' }),
      /`@docs\/style\.md`/,
      'CLAUDE.md:4',
    ],
    'a path from the root in an imported file': [
      check({ 'CLAUDE.md': '@docs/a.md', 'docs/a.md': '- @docs/b.md', 'docs/b.md': '' }),
      /importing file’s folder/,
      'docs/a.md:1',
    ],
  },
  valid: { 'mentions, code and personal files': SOUND },
  repaired: {
    'a path from the root': [
      check({ '.claude/CLAUDE.md': '# App\r\n\r\nSee @docs/a.md.\r\n', 'docs/a.md': '' }),
      { '.claude/CLAUDE.md': '# App\r\n\r\nSee @../docs/a.md.\r\n' },
    ],
  },
})

describeRule('context/import-doubtful', {
  invalid: { 'a data file': [check({ 'CLAUDE.md': 'See @package.json' }), /package\.json/, 'CLAUDE.md:1'] },
  valid: { 'packages and aliases': SOUND },
})

const COMMAND = inProject({ 'commands/review-pull.md': 'Review it.\n' })
describeRule('context/unknown-command', {
  invalid: {
    'a renamed command': [{ files: COMMAND, inputs: { prompt: '/review-pr 7' } }, /`\/review-pull`/],
    'a plugin’s command by its short name': [
      { files: plugin('p', { 'commands/ship.md': 'Go.' }), inputs: { prompt: '/ship', plugin_dirs: 'p' } },
      /`\/p:ship`/,
    ],
    'a command of an ignored project': [
      { files: COMMAND, inputs: { prompt: '/review-pull', project_config: 'ignore' } },
      /project_config/,
    ],
  },
  valid: {
    'a command after a blank line': { files: COMMAND, inputs: { prompt: '\n /review-pull 7' } },
    'a plugin’s skill by its short name': {
      files: plugin('p'),
      inputs: { prompt: '/lint now', plugin_dirs: 'p' },
    },
    'a path': [{ inputs: { prompt: '/tmp is full' } }, { prompt_sent: true }],
  },
})

describeRule('context/too-large', {
  invalid: {
    'a long import': [
      check(
        { 'CLAUDE.md': '@a.md', 'a.md': 'Prefer small functions.\n'.repeat(500) },
        { max_context_tokens: 1000 },
      ),
      /memory file `a\.md`/,
    ],
  },
  valid: {
    'a small project': SOUND,
    'found plugins, which do not count': found(
      { 'agents/critic.md': agent() },
      {},
      { max_context_tokens: 0 },
    ),
  },
})

const wordy = (index) => [
  `skills/s${index}/SKILL.md`,
  markdown(`description: ${'Use it for this. '.repeat(55)}`),
]
describeRule('context/skill-descriptions-cut', {
  invalid: {
    'a hundred wordy skills': [
      check(inProject(Object.fromEntries([...Array(100).keys()].map(wordy)))),
      /the budget is/,
    ],
  },
  valid: { 'a few': SOUND },
})

const MISSPELT_HOOK = 'hooks:\n  PreToolUs:\n    - hooks: []'
describeRule('context/field-dropped', {
  invalid: {
    'an isolation': project('agents/critic.md', agent('isolation: worktre'), /worktre/, 4),
    'a mode': project('agents/critic.md', agent('permissionMode: plann'), /plann/, 4),
    'an agent’s hook': project('agents/critic.md', agent(MISSPELT_HOOK), /PreToolUs/, 4),
    'two hooks of one agent, once': project(
      'agents/critic.md',
      agent(`${MISSPELT_HOOK}\n  Stopp:\n    - hooks: []`),
      /PreToolUs.*and 1 more/s,
      4,
    ),
  },
  valid: { 'sound fields': SOUND },
})

describeRule('plugins/field-dropped', {
  invalid: {
    'a skill’s hook': shipped('skills/s/SKILL.md', skill('s', `${MISSPELT_HOOK}\n`), /PreToolUs/, 4),
  },
  valid: { 'sound fields': SOUND_PLUGIN },
})

describeRule('context/setting-names-nothing', {
  invalid: {
    'an agent': [
      check(inProject({ 'settings.json': { agent: 'critik' }, 'agents/critic.md': agent() })),
      /Did you mean `critic`/,
      '.claude/settings.json:2',
    ],
    'a style': project('settings.json', { outputStyle: 'gone' }, /`gone`/, 2),
  },
  valid: {
    'names that load': check(
      inProject({
        'settings.json': { agent: 'critic', outputStyle: 'Explanatory' },
        'agents/critic.md': agent(),
      }),
    ),
  },
})
