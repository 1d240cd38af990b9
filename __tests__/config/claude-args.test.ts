import { expect, test } from '@jest/globals'
import { readClaudeArgs } from '../../src/config/claude-args.js'

test.each([
  ['--a 1\r\n\r\n  --b 2\r\n', ['--a', '1', '--b', '2']],
  ["# it's a note\n--a x#y # another's\n--b '# kept'", ['--a', 'x#y', '--b', '# kept']],
  ['--a 1 \\\n--b 2 \\  \n--c \\', ['--a', '1', '--b', '2', '--c']],
  ['--a "$HOME `id` $(id) *" --b $5', ['--a', '$HOME `id` $(id) *', '--b', '$5']],
  ['--a "one\n# two" --b \'{"k": "a\\nb"}\'', ['--a', 'one\n# two', '--b', '{"k": "a\\nb"}']],
  ['--a "say \\"hi\\"" --tools ""', ['--a', 'say "hi"', '--tools', '']],
  [
    '--allowedTools Read,"Bash(git log:*)" Bash(gh:*)',
    ['--allowedTools', 'Read,Bash(git log:*)', 'Bash(gh:*)'],
  ],
  [
    '--disallowedTools Bash(git push --force:*) Edit --a',
    ['--disallowedTools', 'Bash(git push --force:*)', 'Edit', '--a'],
  ],
  ['-p --verbose --output-format=stream-json --debug=api --a', ['--a']],
  ['--system-prompt --help', ['--system-prompt', '--help']],
])('%j is passed on as %j', (typed, rest) => {
  expect(readClaudeArgs(typed).rest).toEqual(rest)
})

test('flags that we gate are taken out, repeats and all', () => {
  const { taken, rest } = readClaudeArgs(
    '--plugin-dir a --mcp-config x y --model m --plugin-dir=b --mcp-config z',
  )
  expect(taken).toMatchObject({ '--plugin-dir': ['a', 'b'], '--mcp-config': ['x', 'y', 'z'] })
  expect(rest).toEqual(['--model', 'm'])
})

test.each([
  ['--model "sonnet', /never closed/],
  ['--output-format text', /--output-format/],
  ['--input-format=text', /--input-format/],
  ['--bg --version', /--bg.*--version/],
  ['--plugin-dir', /--plugin-dir/],
  ['Review this', /`Review`/],
])('%j is refused', (typed, message) => {
  expect(() => readClaudeArgs(typed)).toThrow(message)
})
