import { example } from '../support/examples.js'
import { skill } from '../support/parts.js'
import { agent } from '../support/prompt-files.js'
import { check, markdown } from '../support/set-ups.js'

const AGENT = '.claude/agents/critic.md'
const SKILL = '.claude/skills/deploy/SKILL.md'
const agentFile = (text) => check({ [AGENT]: text })
const agentWith = (fields) => agentFile(agent(fields))
const skillWith = (fields) => check({ [SKILL]: skill('deploy', `${fields}\n`) })
const importing = (file) => (path) => check({ 'CLAUDE.md': `See @${path}`, [file]: '' })

example(
  'context/too-large',
  (max_context_tokens) =>
    check({ 'CLAUDE.md': 'Prefer small functions to large ones.' }, { max_context_tokens }),
  {
    'a memory file that is over the limit': 5,
    'one that is within it': 500,
  },
)
example(
  'context/unknown-command',
  (prompt) => ({ files: { '.claude/commands/review-pull.md': 'Review it.' }, inputs: { prompt } }),
  {
    'a command that was renamed': '/review-pr 7',
    'its new name': '/review-pull 7',
  },
)
example('context/agent-incomplete', agentFile, {
  'no `description`': markdown('name: critic'),
  'both fields': agent(),
})
example(
  'context/agent-repeated',
  (name) => check({ [AGENT]: agent(), '.claude/agents/tester.md': agent('', name) }),
  {
    'a copy that kept its `name`': 'critic',
    'two names': 'tester',
  },
)
example('context/agent-unlimited', agentWith, {
  'a skill’s key': 'allowed-tools: Read',
  'an agent’s key': 'tools: Read',
})
example('context/agent-tool-unknown', agentWith, {
  'a tool’s name in lower case': 'disallowedTools: bash',
  'its right name': 'disallowedTools: Bash',
})
example(
  'context/agent-skill-unknown',
  (name) => check({ [AGENT]: agent(`skills: ${name}`), [SKILL]: skill('deploy') }),
  {
    'a skill that does not exist': 'release',
    'one that does': 'deploy',
  },
)
example('context/agent-without-frontmatter', agentFile, {
  'only a prompt': 'Go ahead.',
  'a prompt with frontmatter': agent(),
})
example('context/field-dropped', agentWith, {
  'a mode that does not exist': 'permissionMode: readonly',
  'one that does': 'permissionMode: plan',
})
example('context/key-ignored', skillWith, {
  underscores: 'disable_model_invocation: true',
  hyphens: 'disable-model-invocation: true',
})
example('context/skill-agent-unknown', (name) => skillWith(`context: fork\nagent: ${name}`), {
  'an agent’s name in the wrong case': 'explore',
  'its right name': 'Explore',
})
example('context/encoding', agentWith, {
  'a no-break space, as pasted from a web page': 'tools:\u00a0Read',
  'a plain space': 'tools: Read',
})
example('context/frontmatter', (glob) => check({ '.claude/rules/api.md': markdown(`paths:\n  - ${glob}`) }), {
  'a glob with no quotes': '**/*.ts',
  'a quoted one': '"**/*.ts"',
})
example('context/frontmatter-unread', (first) => check({ [SKILL]: first + skill('deploy') }), {
  'a comment above the frontmatter': '<!-- MIT licence -->\n',
  'frontmatter on the first line': '',
})
example(
  'context/dangling-link',
  (target) => ({ ...check({ 'docs/AGENTS.md': '# App' }), links: { 'CLAUDE.md': target } }),
  {
    'a link to a file that has moved': 'AGENTS.md',
    'a link to its new place': 'docs/AGENTS.md',
  },
)
example('context/import-missing', importing('docs/style.md'), {
  'a document that has moved': 'style.md',
  'its new place': 'docs/style.md',
})
example('context/import-doubtful', importing('web/package.json'), {
  'a data file that is not there': 'package.json',
  'one that is': 'web/package.json',
})
example('context/misplaced-file', (file) => check({ [file]: agent() }), {
  '`agent/`': '.claude/agent/critic.md',
  '`agents/`': AGENT,
})
example('context/skill-misplaced', (file) => check({ [file]: skill('deploy') }), {
  'a flat file': '.claude/skills/deploy.md',
  'a folder with `SKILL.md`': SKILL,
})
example('context/wrong-extension', (file) => check({ [file]: agent() }), {
  '`.txt`': '.claude/agents/critic.txt',
  '`.md`': AGENT,
})
example('context/cli-warning', skillWith, {
  'a shell that skills cannot use': 'shell: fish',
  'one that they can': 'shell: bash',
})
