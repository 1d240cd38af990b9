// Each block was seen on the real CLI: it parses those that are forgiven, and refuses the others.
import { expect, test } from '@jest/globals'
import { quotedFrontmatter } from '../../src/project/frontmatter-quoting.js'
import { mistakeIn } from '../../src/project/frontmatter-mistake.js'
import { MOST_CHARACTERS, parseAsCli, parseStrictly } from '../../src/project/frontmatter-yaml.js'
import { Frontmatter } from '../../src/project/frontmatter.js'

const frontmatterOf = (block) => new Frontmatter(`---\n${block}\n---\nGo ahead.\n`)

test.each([
  'description: Use when: x\nargument-hint: [a] [b]',
  'description: *Fast* and `safe`',
  'description: "A" or: b',
  'description: a\ndescription: b',
  'tools:\n\t- Read',
  'description: a\rtools: Read',
])('the CLI forgives %j', (block) => {
  expect(parseAsCli(block).error).toBeUndefined()
})

test.each([
  ['description: Use when:', 'colon', 2, { description: 'Use when:' }],
  ['description: Use when: a\n  or b', 'colon', 2, { description: 'Use when: a or b' }],
  ['description: "Say "hi" now"', 'quote', 2, { description: 'Say "hi" now' }],
  ['description: "a" or "b"', 'quote', 2, { description: '"a" or "b"' }],
  ['description: "In c:\\dir"', 'backslash', 2, { description: 'In c:\\dir' }],
  ['description: - a', 'first-character', 2, { description: '- a' }],
  ['description: a\ntools:Read', 'no-space', 3, { description: 'a', tools: 'Read' }],
  [
    'description: |\n  a\nargument-hint: [a] [b]',
    'first-character',
    4,
    { description: 'a\n', 'argument-hint': '[a] [b]' },
  ],
  [
    'description: |\n  a\n<example>b</example>',
    'unindented',
    4,
    { description: 'a\n<example>b</example>\n' },
  ],
  ['meta:\n  run: "$DIR"/a.sh', 'quote', 3, { meta: { run: '"$DIR"/a.sh' } }],
  [
    'description: a\n<example>\ntools: Bash\n</example>\nuser: b\nallowedTools: Read\ncontext: fork',
    'unindented',
    3,
    { description: 'a\n<example>\ntools: Bash\n</example>\nuser: b', allowedTools: 'Read', context: 'fork' },
  ],
])('%j has a mistake of the kind %s in line %d, and one repair', (block, kind, line, value) => {
  expect(parseAsCli(block).error).toBeDefined()
  expect(mistakeIn(frontmatterOf(block))).toMatchObject({ kind, line })
  expect(parseStrictly(quotedFrontmatter(`${block}\n`)).value).toEqual(value)
})

test.each([
  ['a quote that never ends', 'description: "a\ntools: Read'],
  ['backslashes of which one is an escape', 'description: "c:\\new\\dir"'],
  ['text after a list of tools', 'tools: Read\nYou review.'],
  ['a prompt that the closing line forgot', 'description: a\n\nYou review.'],
  ['the same with a heading', 'description: a\n# Role\nYou review.\nmodel: inherit'],
  ['a list that may be text', 'description: a:\npaths: [**/*.ts, *.js]'],
  ['more than the limit', `description: a:\n${'b: c\n'.repeat(MOST_CHARACTERS)}`],
])('%s has no sure repair', (_, block) => {
  expect(quotedFrontmatter(`${block}\n`)).toBeUndefined()
})

test('an indented closing line closes, and a rule in the prompt cuts nothing', () => {
  expect(new Frontmatter('---\nname: a\n ---\nText.\n\n---\n')).toMatchObject({
    shape: 'closed',
    cut: undefined,
  })
})
