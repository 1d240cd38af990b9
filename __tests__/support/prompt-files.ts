// Skills, agents and commands for the samples of the context rules and their twins.
import { skill } from './parts.js'
import { live } from './samples.js'
import { BAD_FRONTMATTER, check, found, markdown } from './set-ups.js'

export const agent = (more = '', name = 'critic') =>
  markdown(`name: ${name}\ndescription: Reviews.${more && `\n${more}`}`)
const SOUND_COMPONENTS = {
  'skills/SKILLS.md': markdown('description: An index of our skills'),
  'skills/i18n/SKILLS.md': '# Languages\n',
  'skills/i18n/lint-de/SKILL.md': skill('lint-de'),
  'skills/i18n/lint-fr/SKILL.md': skill('lint-fr'),
  'commands/translate.md':
    'Read `${CLAUDE_PLUGIN_ROOT}/skills/i18n/lint-<language>/SKILL.md`, then commands/steps.txt.\n',
  'commands/steps.txt': markdown('description: Steps'),
  'skills/search/SKILL.md': skill('search', 'context: fork\nagent: Explore\ndisallowedTools: Bash\n'),
  'skills/far/SKILL.md': markdown(
    'description: Prix\u00a0: 5\u00a0€ -- or less\ncontext: fork\nagent: elsewhere:critic',
  ),
  'skills/README.md': '# Our skills\n',
  'skills/debug/SKILL.md':
    '\ufeff---\r\nname: debug\r\ndescription: Use when: things break\r\nargument-hint: [file] [line]\r\nallowed-tools: Read\r\n---\r\nDo it.\r\n',
  'skills/debug/templates/new/SKILL.md': BAD_FRONTMATTER,
  'skills/templates/new/SKILL.md': skill('new'),
  'skills/shared/style.md': markdown('description: Shared by several skills'),
  'agents/README.md': '# Our agents\n',
  'agents/critic.md': agent(
    'tools: Read, Grep, Glob, MultiEdit, Agent(a, b), mcp__db__ping\ndisallowedTools: [Bash]\nskills: debug, elsewhere:pdf',
  ),
  'agents/team/tester.md': agent('', 'tester'),
  'commands/git/commit.md': '---\nCommit the change.\n',
  'commands/notes.txt': 'Not a command.\n',
}
export const inProject = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`.claude/${name}`, content]))
export const SOUND = live({
  ...check(
    {
      ...inProject({
        ...SOUND_COMPONENTS,
        'rules/api.md': markdown('paths:\n  - "src/**"'),
        'rules/always.md': markdown('globs: "*.ts"\nalwaysApply: true'),
        'skills/audit/SKILL.md': skill('audit', 'context: fork\nagent: tester\n'),
        'skills/kit/.claude-plugin/plugin.json': { name: 'kit' },
        'skills/kit/skills/inner/SKILL.md': skill('inner'),
        'agent/run.sh': 'No agent.\n',
      }),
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
export const SOUND_PLUGIN = live(
  found(
    {
      ...SOUND_COMPONENTS,
      'agents/plain.md': 'Review.\n',
      'skills/audit/SKILL.md': skill('audit', 'context: fork\nagent: p:team:tester\n'),
    },
    {},
    { strict: 'plugins' },
  ),
)

/** One mistake, as the project and a found plugin would have it. */
export const project = (file, content, text, line) => [
  check(inProject({ [file]: content })),
  text,
  [`.claude/${file}`, line].filter(Boolean).join(':'),
]
export const shipped = (file, content, text, line) => [
  found({ [file]: content }),
  text,
  [`plugins/p/${file}`, line].filter(Boolean).join(':'),
]

const inShipped = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`plugins/p/${name}`, content]))

/** A sample of `--fix`, from each file's text before and after. `null` is no file. */
const fixes = (spec, place) => (changes) => {
  const side = (index) => Object.entries(changes).map(([name, texts]) => [name, texts[index]])
  const before = Object.fromEntries(side(0).filter(([, text]) => text !== null))
  return [spec(before), place(Object.fromEntries(side(1).filter(([, text]) => text !== undefined)))]
}
export const fixesProject = fixes((files) => check(inProject(files)), inProject)
export const fixesPlugin = fixes(found, inShipped)
/** The two sides of a file that is moved. */
export const moved = (from, to, text) => ({ [from]: [text, null], [to]: [null, text] })
/** The two sides of a file in which one piece changes. */
export const edited = (text, from, to) => [text, text.replace(from, to)]
export const leavesProject = (files) => [check(inProject(files)), {}]
