// Change any one key, value or reached file of a set-up: it is a row, and a neutral one only if it grants nothing.
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { stringify } from 'yaml'
import { changesBetween, SETTINGS } from '../support/comparing.js'

const command = (line) => ({ type: 'command', command: line, timeout: 30 })
const VALUES = {
  [SETTINGS]: {
    model: 'opus',
    includeCoAuthoredBy: false,
    permissions: {
      allow: ['Bash(npm test)'],
      ask: ['Bash(git push:*)'],
      deny: ['Read(./.env)'],
      defaultMode: 'plan',
    },
    sandbox: {
      enabled: true,
      network: { allowedDomains: ['example.com'] },
      filesystem: { denyRead: ['~/.ssh'] },
    },
    env: { TEAM: 'web' },
    statusLine: { type: 'command', command: 'sh ci/status.sh' },
    enabledPlugins: { 'kit@market': true },
    hooks: {
      PreToolUse: [
        {
          matcher: 'Bash',
          hooks: [{ ...command('sh "$CLAUDE_PROJECT_DIR"/ci/guard.sh'), if: 'Bash(git *)' }],
        },
      ],
      Stop: [{ hooks: [{ type: 'prompt', prompt: 'Is it done?' }] }],
    },
  },
  'apps/api/.claude/settings.json': { permissions: { deny: ['WebFetch'] } },
  '.mcp.json': {
    mcpServers: {
      db: { command: 'node', args: ['mcp/db.js'], env: { MODE: 'read' } },
      wiki: { type: 'http', url: 'https://wiki.test/mcp', headers: { 'X-Team': 'web' } },
    },
  },
  '.claude-plugin/marketplace.json': {
    name: 'market',
    plugins: [
      { name: 'kit', source: './kit' },
      { name: 'far', source: { source: 'github', repo: 'acme/far', ref: 'v1' } },
    ],
  },
  'kit/.claude-plugin/plugin.json': { version: '1.0.0', description: 'Tools.' },
  'kit/hooks/hooks.json': {
    hooks: { PreToolUse: [{ hooks: [command('node "${CLAUDE_PLUGIN_ROOT}"/hooks/a.js')] }] },
  },
  'kit/.lsp.json': { go: { command: 'gopls', extensionToLanguage: { '.go': 'go' } } },
  '.claude/skills/ship/SKILL.md': {
    description: 'Ships.',
    'allowed-tools': ['Bash(git tag:*)'],
    'disable-model-invocation': true,
  },
  '.claude/agents/critic.md': {
    name: 'critic',
    description: 'Reviews.',
    tools: ['Read'],
    permissionMode: 'plan',
    color: 'red',
  },
  '.github/workflows/claude.yml': {
    on: { issues: { types: ['opened'] } },
    jobs: {
      triage: {
        if: 'github.actor == 1',
        'runs-on': 'ubuntu-latest',
        permissions: { issues: 'write' },
        steps: [
          {
            uses: 'anthropics/claude-code-action@v1',
            with: { claude_args: '--allowedTools WebFetch', allowed_bots: 'ours' },
          },
        ],
      },
    },
  },
}
const REACHED = {
  'ci/guard.sh': '. "$(dirname "$0")/lib.sh"\n',
  'ci/lib.sh': 'grep -qf config/blocked.txt && exit 2\n',
  'config/blocked.txt': 'rm\n',
  'ci/status.sh': 'date\n',
  'mcp/db.js': "import './queries.js'\n",
  'mcp/queries.js': 'export {}\n',
  'kit/hooks/a.js': 'process.exit(2)\n',
  'kit/bin/tool': 'true\n',
}
const GRANTS_NOTHING = /^(model|includeCoAuthoredBy|name|runs-on|version|description|color)$/
/** Another job or step, which runs no Claude Code. */
const IS_NO_SET_UP = /^jobs\.triage(\.steps\.0)?$/

const saved = (file, value) => {
  if (file.endsWith('.md')) return `---\n${stringify(value)}---\nDo it.\n`
  return file.endsWith('.yml') ? stringify(value) : value
}
const BASE = {
  ...Object.fromEntries(Object.entries(VALUES).map(([file, value]) => [file, saved(file, value)])),
  ...REACHED,
  'apps/api/index.js': '',
}

function pathsIn(value, path = []) {
  const inner = typeof value === 'object' ? Object.entries(value) : []
  return inner.flatMap(([key, each]) => [[...path, key], ...pathsIn(each, [...path, key])])
}

const PLACES = Object.entries(VALUES).flatMap(([file, value]) =>
  pathsIn(value).map((path) => ({ file, path })),
)
const word = fc.stringMatching(/^zq[a-z]{1,6}$/)
const EDITS = {
  'another value': (holder, key, fresh) => {
    const old = holder[key]
    holder[key] = typeof old === 'boolean' ? !old : typeof old === 'number' ? old + 1 : fresh
  },
  'a new key beside it': (holder, _, fresh) =>
    Array.isArray(holder) ? holder.push(fresh) : (holder[fresh] = fresh),
  'its loss': (holder, key) => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
}

test('a changed key or value is a row', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...PLACES),
      fc.constantFrom(...Object.keys(EDITS)),
      word,
      async ({ file, path }, edit, fresh) => {
        const value = structuredClone(VALUES[file])
        EDITS[edit](
          path.slice(0, -1).reduce((inner, key) => inner[key], value),
          path.at(-1),
          fresh,
        )
        const effects = (await changesBetween(BASE, { [file]: saved(file, value) })).map(
          ({ effect }) => effect,
        )
        const mayBeNeutral =
          edit === 'a new key beside it'
            ? IS_NO_SET_UP.test(path.join('.'))
            : GRANTS_NOTHING.test(path.at(-1))
        expect(effects.filter((effect) => mayBeNeutral || effect !== 'neutral')).not.toEqual([])
      },
    ),
    { seed: 35, numRuns: 150 },
  ))

test('a changed byte of a reached file may widen', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(REACHED)),
      fc.nat(),
      fc.constantFrom(' ', '\r', '\n', '"', '#', 'x'),
      async (file, at, added) => {
        const [text, index] = [REACHED[file], at % REACHED[file].length]
        const changes = await changesBetween(BASE, {
          [file]: text.slice(0, index) + added + text.slice(index),
        })
        expect(changes).toContainEqual(expect.objectContaining({ name: file, effect: 'widens' }))
      },
    ),
    { seed: 35, numRuns: 40 },
  ))
