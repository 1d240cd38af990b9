import { describeRule } from '../support/samples.js'
import { check } from '../support/set-ups.js'

const RULES = '# Rules\n\nNever push to main.\n'
const LIMIT = 4 * 1024 * 1024
const prose = (bytes) => ''.padEnd(bytes, 'Be brief.\n')

describeRule('context/agents-md-hidden', {
  invalid: {
    'a short CLAUDE.md': [
      check({ 'AGENTS.md': RULES, '.claude/CLAUDE.md': 'Use pnpm.\n' }),
      /add the line `@\.\.\/AGENTS\.md`/,
      '.claude/CLAUDE.md',
    ],
    'those of the packages, in one finding': [
      check({ 'AGENTS.md': RULES, 'CLAUDE.md': '@AGENTS.md\n', 'a/AGENTS.md': RULES, 'b/AGENTS.md': RULES }),
      /^`a\/AGENTS\.md`, `b\/AGENTS\.md` do not load/,
      'CLAUDE.md',
    ],
  },
  valid: {
    'no CLAUDE.md but an empty one': check({ 'AGENTS.md': RULES, 'a/AGENTS.md': RULES, 'CLAUDE.md': '' }),
    'an import, a link, a mention and a copy': {
      ...check({
        'AGENTS.md': RULES,
        'CLAUDE.md': '@AGENTS.md\n',
        'a/AGENTS.md': RULES,
        'b/AGENTS.md': RULES,
        'b/CLAUDE.md': 'Read AGENTS.md.\n',
        'c/AGENTS.md': RULES,
        'c/CLAUDE.md': RULES,
      }),
      links: { 'a/CLAUDE.md': 'AGENTS.md' },
    },
  },
})

describeRule('context/memory-too-large', {
  invalid: {
    'a memory file': [check({ 'AGENTS.md': prose(LIMIT + 1) }), /4,194,305 bytes/, 'AGENTS.md'],
    'an import': [check({ 'CLAUDE.md': '@a.txt\n', 'a.txt': prose(LIMIT + 1) }), /too large/, 'a.txt'],
  },
  valid: { 'a file at the limit': check({ 'CLAUDE.md': prose(LIMIT) }) },
})

describeRule('context/import-missing', {
  invalid: {
    'in AGENTS.md': [check({ 'AGENTS.md': '@docs/gone.md\n' }), /gone\.md/, 'AGENTS.md:1'],
    'in a package’s AGENTS.md': [check({ 'a/AGENTS.md': '@docs/gone.md\n' }), /gone\.md/, 'a/AGENTS.md:1'],
  },
  valid: { 'in an AGENTS.md that does not load': check({ 'AGENTS.md': '@gone.md\n', 'CLAUDE.md': RULES }) },
})
