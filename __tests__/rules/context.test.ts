import { hook, plugin, skill } from '../support/parts.js'
import { describeRule, live } from '../support/samples.js'
import { BAD_FRONTMATTER, check, found, inPlugin, markdown, OLDER } from '../support/set-ups.js'

const agent = (more = '', name = 'critic') =>
  markdown(`name: ${name}\ndescription: Reviews.${more && `\n${more}`}`)
const SOUND_COMPONENTS = {
  'skills/README.md': '# Our skills\n',
  'skills/debug/SKILL.md':
    '\ufeff---\r\nname: debug\r\ndescription: Use when: things break\r\nargument-hint: [file] [line]\r\nallowed-tools: Read\r\n---\r\nDo it.\r\n',
  'skills/debug/templates/new/SKILL.md': BAD_FRONTMATTER,
  'skills/templates/new/SKILL.md': skill('new'),
  'skills/shared/style.md': markdown('description: Shared by several skills'),
  'agents/README.md': '# Our agents\n',
  'agents/critic.md': agent(
    'tools: Read, Grep, Glob, MultiEdit, Agent(a, b), mcp__db__ping\ndisallowedTools: [Bash]',
  ),
  'agents/team/tester.md': agent('', 'tester'),
  'commands/git/commit.md': '---\nCommit the change.\n',
  'commands/notes.txt': 'Not a command.\n',
}
const inProject = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`.claude/${name}`, content]))
const SOUND = live({
  ...check(
    {
      ...inProject({ ...SOUND_COMPONENTS, 'rules/api.md': markdown('paths:\n  - "src/**"') }),
      '.gitignore': 'notes.local.md\n',
      'docs/style.md': 'Be brief.\n',
      'library/deploy/SKILL.md': skill('deploy'),
      'CLAUDE.md': [
        'Use @types/node and @scope/pkg.js-like names, ask @platform or ops@example.com, and write `@docs/example.md`.',
        'See @docs/style.md, @notes.local.md and @~/.claude/mine.md. Import from @/lib/a.ts.',
        '<!-- @docs/old.md -->\n\n```\n@docs/fenced.md\n```',
      ].join('\n\n'),
    },
    { strict: 'context', max_context_tokens: 1000 },
  ),
  links: { '.claude/skills/deploy': '../../library/deploy' },
})
const SOUND_PLUGIN = live(
  found({ ...SOUND_COMPONENTS, 'agents/plain.md': 'Review.\n' }, {}, { strict: 'plugins' }),
)

/** One slip, as the project and a found plugin would have it. */
const project = (file, content, text, line) => [
  check(inProject({ [file]: content })),
  text,
  [`.claude/${file}`, line].filter(Boolean).join(':'),
]
const shipped = (file, content, text, line) => [
  found({ [file]: content }),
  text,
  [`plugins/p/${file}`, line].filter(Boolean).join(':'),
]

describeRule('context/skill-misplaced', {
  invalid: {
    'a flat file': project('skills/deploy.md', skill('deploy'), /skills\/deploy\/SKILL\.md/),
    'lower case': project('skills/deploy/skill.md', skill('deploy'), /must be called/),
    'the folder’s name': project('skills/deploy/deploy.md', skill('deploy'), /must be called/),
    'a folder too deep, with a built-in’s name': project(
      'skills/ops/simplify/SKILL.md',
      skill('simplify'),
      /too deep/,
    ),
  },
  valid: { 'READMEs, templates and links': SOUND },
})

describeRule('plugins/skill-misplaced', {
  invalid: {
    'a flat file': shipped('skills/deploy.md', skill('deploy'), /no folder of its own/),
    'a folder too deep': shipped('skills/ops/deploy/SKILL.md', skill('deploy'), /too deep/),
    'a file that hides the others': shipped('skills/SKILL.md', skill('all'), /hides/),
  },
  valid: {
    'READMEs and templates': SOUND_PLUGIN,
    'groups that the manifest picks from': found(
      { 'skills/ops/a/SKILL.md': skill('a'), 'skills/wip/b/SKILL.md': skill('b') },
      { skills: ['./skills/ops/a'] },
    ),
  },
})

describeRule('context/frontmatter', {
  invalid: {
    'a skill': project('skills/deploy/SKILL.md', BAD_FRONTMATTER, /Skill `deploy`/),
    'an agent': project('agents/critic.md', BAD_FRONTMATTER, /Agent `critic`/),
    'an unquoted glob': project('rules/api.md', markdown('paths:\n  - **/*.ts'), /Quote a value/),
  },
  valid: { 'YAML that only the CLI takes': SOUND },
})

describeRule('plugins/frontmatter', {
  invalid: {
    'an agent': [inPlugin({ 'agents/a.md': BAD_FRONTMATTER }), /frontmatter/, 'p/agents/a.md'],
    'a skill on an older CLI': [
      inPlugin({ 'skills/lint/SKILL.md': BAD_FRONTMATTER }, {}, OLDER),
      /frontmatter/,
      'p/skills/lint/SKILL.md',
    ],
    'a found command': shipped('commands/go.md', BAD_FRONTMATTER, /Command `go`/),
  },
  valid: { 'YAML that only the CLI takes': SOUND_PLUGIN },
})

describeRule('context/frontmatter-unread', {
  invalid: {
    'a blank first line': project('agents/critic.md', `\n${agent()}`, /first line/, 1),
    'no closing line': project('skills/s/SKILL.md', '---\ndescription: d\nDo it.\n', /never closed/, 1),
  },
  valid: { 'a byte-order mark, and a rule above prose': SOUND },
})

describeRule('plugins/frontmatter-unread', {
  invalid: { 'a blank first line': shipped('skills/s/SKILL.md', `\n${skill('s')}`, /first line/, 1) },
  valid: { 'a byte-order mark': SOUND_PLUGIN },
})

describeRule('context/wrong-extension', {
  invalid: {
    'another tool’s rule file': project('rules/api.mdc', markdown('description: d'), /end in `\.md`/),
  },
  valid: { 'plain notes': SOUND },
})

describeRule('plugins/wrong-extension', {
  invalid: { 'an agent as text': shipped('agents/critic.txt', agent(), /end in `\.md`/) },
  valid: { 'plain notes': SOUND_PLUGIN },
})

describeRule('context/agent-incomplete', {
  invalid: {
    'no name': project('agents/critic.md', markdown('description: Reviews.'), /no `name`/, 1),
    'no description': project('agents/critic.md', markdown('name: critic'), /no `description`/, 1),
    'a colon': project('agents/critic.md', agent('', 'team:critic'), /colon/, 1),
  },
  valid: { 'agents in subfolders': SOUND, 'a plugin’s bare agent': SOUND_PLUGIN },
})

describeRule('context/agent-without-frontmatter', {
  invalid: { 'only a prompt': project('agents/critic.md', 'Review.\n', /no frontmatter/) },
  valid: { 'a README': SOUND },
})

describeRule('context/agent-repeated', {
  invalid: {
    'a copy': [
      check(inProject({ 'agents/a.md': agent(), 'agents/b.md': agent() })),
      /`a\.md` has the same name/,
      '.claude/agents/b.md:2',
    ],
  },
  valid: { 'two names': SOUND },
})

describeRule('plugins/agent-repeated', {
  invalid: {
    'a copy': [found({ 'agents/a.md': agent(), 'agents/b.md': agent() }), /twice/, 'plugins/p/agents/b.md:2'],
  },
  valid: { 'two names': SOUND_PLUGIN },
})

describeRule('context/agent-unlimited', {
  invalid: { 'a skill’s key': project('agents/critic.md', agent('allowed-tools: Read'), /Write `tools`/, 4) },
  valid: { 'its own keys': SOUND },
})

describeRule('plugins/agent-unlimited', {
  invalid: {
    'a skill’s key': shipped(
      'agents/critic.md',
      agent('disallowed-tools: Bash'),
      /Write `disallowedTools`/,
      4,
    ),
  },
  valid: { 'its own keys': SOUND_PLUGIN },
})

describeRule('context/agent-tool-unknown', {
  invalid: { 'a slip': project('agents/critic.md', agent('tools: Reed, Grep'), /Did you mean `Read`/, 4) },
  valid: { 'tools that init leaves out': SOUND },
})

describeRule('plugins/agent-tool-unknown', {
  invalid: { 'a list': shipped('agents/critic.md', agent('tools:\n  - bash'), /Did you mean `Bash`/, 4) },
  valid: { 'tools that init leaves out': SOUND_PLUGIN },
})

describeRule('context/key-ignored', {
  invalid: {
    underscores: project(
      'skills/s/SKILL.md',
      skill('s', 'disable_model_invocation: true\n'),
      /disable-model-invocation/,
      4,
    ),
    globs: project('rules/api.md', markdown('globs: "src/**"'), /Write `paths`/, 2),
  },
  valid: { 'the right keys': SOUND },
})

describeRule('plugins/key-ignored', {
  invalid: {
    'an agent’s mode': shipped(
      'agents/critic.md',
      agent('permissionMode: plan'),
      /ignores it in a plugin/,
      4,
    ),
  },
  valid: { 'the right keys': SOUND_PLUGIN },
})

describeRule('context/misplaced-file', {
  invalid: {
    'a folder in the singular': [
      check(inProject({ 'agent/critic.md': agent() })),
      /\.claude\/agents/,
      '.claude/agent',
    ],
  },
  valid: { 'the right names': SOUND },
})

describeRule('plugins/misplaced-file', {
  invalid: { 'hooks at the root': shipped('hooks.json', hook('Stop', 'true'), /hooks\/hooks\.json/) },
  valid: {
    'the same, named by the manifest': found(
      { 'hooks.json': hook('Stop', 'true') },
      { hooks: './hooks.json' },
    ),
  },
})

describeRule('context/dangling-link', {
  invalid: {
    'a memory file': [{ ...check({}), links: { 'CLAUDE.md': 'AGENTS.md' } }, /AGENTS\.md/, 'CLAUDE.md'],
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
    'a path': { inputs: { prompt: '/tmp is full' } },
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
