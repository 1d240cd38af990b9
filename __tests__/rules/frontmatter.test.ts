import { skill } from '../support/parts.js'
import {
  agent,
  edited,
  leavesProject,
  fixesPlugin,
  fixesProject,
  project,
  shipped,
  SOUND,
  SOUND_PLUGIN,
} from '../support/prompt-files.js'
import { describeRule } from '../support/samples.js'
import { BAD_FRONTMATTER, check, found, inPlugin, markdown, OLDER } from '../support/set-ups.js'

const EXAMPLES = 'Use it after a change. Examples:\n\n<example>\nuser: "Review this" and more\n</example>'
const AS_BLOCK = `|-\n${EXAMPLES.replace(/^(?=.)/gm, '  ')}`
const critic = (description) =>
  markdown(`name: critic\n# Why\ndescription: ${description}\ntools: Read # only`)
const asOnWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')

describeRule('context/frontmatter', {
  invalid: {
    'a package’s, which no CLI reads': [
      check({
        'apps/web/.claude/agents/critic.md': critic(EXAMPLES),
        'apps/web/.claude/agents/fine.md': markdown('name: fine\ndescription: Use when: x'),
      }),
      /line 4/,
      'apps/web/.claude/agents/critic.md:4',
    ],
    'the same beside a letter in an older encoding': project(
      'agents/critic.md',
      Buffer.from(critic('Café:'), 'latin1'),
      /colon/,
      4,
    ),
    'a skill': project('skills/deploy/SKILL.md', BAD_FRONTMATTER, /Skill `deploy`/, 3),
    'an agent': project('agents/critic.md', critic(EXAMPLES), /line 4 holds a colon.*does not load/, 4),
    'an unquoted glob': project('rules/api.md', markdown('paths:\n  - **/*.ts'), /Quote a value/, 3),
  },
  valid: { 'YAML that only the CLI takes': SOUND },
  repaired: {
    'examples, quotes and globs, as they were saved': fixesProject({
      'agents/critic.md': [EXAMPLES, AS_BLOCK].map(critic).map(asOnWindows),
      'skills/a/SKILL.md': edited(markdown("description: 'It's for a'"), "It's", "It''s"),
      'rules/api.md': edited(markdown('paths:\n  - **/*.ts # code'), '**/*.ts', '"**/*.ts"'),
    }),
    'a guess and a grant': leavesProject({
      'skills/a/SKILL.md': BAD_FRONTMATTER,
      'commands/ship.md': markdown('description: Ships:\nallowed-tools: Bash'),
    }),
  },
})

describeRule('plugins/frontmatter', {
  invalid: {
    'a plugin that is one skill': [
      check({
        '.claude-plugin/plugin.json': { name: 'solo' },
        'SKILL.md': markdown('description: Use when:'),
      }),
      /Skill `solo`/,
      'SKILL.md:2',
    ],
    'an agent among the drafts': shipped('agents/drafts/critic.md', critic('Use when:'), /every tool/, 4),
    'a found agent that its manifest lists': [
      found({ 'team/a.md': critic('"A" or B') }, { agents: ['./team/a.md'] }),
      /quotes in line 4.*every tool/,
      'plugins/p/team/a.md:4',
    ],
    'an agent': [inPlugin({ 'agents/a.md': BAD_FRONTMATTER }), /with every tool/, 'p/agents/a.md:3'],
    'a skill on an older CLI': [
      inPlugin({ 'skills/lint/SKILL.md': BAD_FRONTMATTER }, {}, OLDER),
      /frontmatter/,
      'p/skills/lint/SKILL.md:3',
    ],
    'a found command': shipped('commands/go.md', BAD_FRONTMATTER, /Command `go`/, 3),
  },
  valid: { 'YAML that only the CLI takes': SOUND_PLUGIN },
  repaired: {
    'an agent': fixesPlugin({ 'agents/critic.md': [EXAMPLES, AS_BLOCK].map(critic) }),
  },
})

describeRule('context/frontmatter-unread', {
  invalid: {
    'dashes in a description': project(
      'agents/critic.md',
      critic('Reads --- only'),
      /line 4 ends it early, before `tools`/,
      4,
    ),
    'a comment before it': project(
      'skills/s/SKILL.md',
      `<!-- Licence -->\n${skill('s')}`,
      /below its closing/,
      1,
    ),
    'a blank first line': project('agents/critic.md', `\n${agent()}`, /first line/, 1),
    'no closing line': project('skills/s/SKILL.md', '---\ndescription: d\nDo it.\n', /never closed/, 1),
  },
  valid: { 'a byte-order mark, and a rule above prose': SOUND },
  repaired: {
    'a blank line, and a second byte-order mark': fixesProject({
      'agents/critic.md': [`\n${agent()}`, agent()],
      'skills/s/SKILL.md': [`\ufeff\ufeff${skill('s')}`, `\ufeff${skill('s')}`],
    }),
  },
})

describeRule('plugins/frontmatter-unread', {
  invalid: { 'a blank first line': shipped('skills/s/SKILL.md', `\n${skill('s')}`, /first line/, 1) },
  valid: { 'a byte-order mark': SOUND_PLUGIN },
  repaired: {
    'a blank line': fixesPlugin({ 'skills/s/SKILL.md': [`\n${skill('s')}`, skill('s')] }),
  },
})

describeRule('context/encoding', {
  invalid: {
    'an agent in UTF-16': project('agents/critic.md', utf16(agent()), /saved as UTF-16/),
    'a memory file in big-endian UTF-16': [
      check({ 'CLAUDE.md': utf16('# App\n').swap16() }),
      /UTF-16/,
      'CLAUDE.md',
    ],
    'an import to which UTF-16 was appended': [
      check({
        'CLAUDE.md': '@a.md',
        'a.md': Buffer.concat([Buffer.from('# A\n'), Buffer.from('Be brief.', 'utf16le')]),
      }),
      /part of it is UTF-16/,
      'a.md:2',
    ],
    'Windows-1252': project('rules/a.md', Buffer.from('# A\nCafé\n', 'latin1'), /Windows-1252/, 2),
    'a no-break space': project('agents/critic.md', agent('tools:\u00a0Read'), /no-break space/, 4),
  },
  valid: { 'a byte-order mark, CRLF, and no-break spaces in text': SOUND },
  repaired: {
    'bare CRs, and no-break spaces outside of text': fixesProject({
      'skills/a/SKILL.md': [skill('a').replaceAll('\n', '\r'), skill('a')],
      'agents/critic.md': ['\u00a0', ' '].map((space) =>
        markdown(
          `name:${space}critic\ndescription:${space}>\n${space}${space}5\u00a0km\ntools:\n${space}${space}-${space}Read`,
        ),
      ),
    }),
    'UTF-16': leavesProject({ 'skills/a/SKILL.md': utf16(skill('a')) }),
  },
})

describeRule('plugins/encoding', {
  invalid: { 'bare CRs': shipped('agents/critic.md', agent().replaceAll('\n', '\r'), /bare CR/, 1) },
  valid: { 'a byte-order mark and CRLF': SOUND_PLUGIN },
  repaired: {
    'a no-break space': fixesPlugin({ 'agents/critic.md': edited(agent('tools:\u00a0Read'), '\u00a0', ' ') }),
  },
})
