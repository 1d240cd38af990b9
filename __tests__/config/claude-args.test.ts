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
  ['--add-dir D:\\a\\app\\.docs/api d:\\\\a\\\\b', ['--add-dir', 'D:\\a\\app\\.docs/api', 'd:\\a\\b']],
  [
    '--add-dir "D:\\a\\my app" D:\\a\\my\\ app\\\n --b',
    ['--add-dir', 'D:\\a\\my app', 'D:\\a\\my app', '--b'],
  ],
  ['--a=C:\\a --b x:\\* note:\\a', ['--a=C:\\a', '--b', 'x:*', 'note:a']],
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
])('%j is refused', (typed, message) => {
  expect(() => readClaudeArgs(typed)).toThrow(message)
})

test.each([
  ['hunter2 --model m', /before the first flag.*`prompt`/],
  ['-p "hunter2 please"', /prompt after `-p`.*input `prompt`/],
  ['--print=hunter2', /prompt after `--print`.*input `prompt`/],
  ['-p --model sonnet "hunter2"', /follows `--model`.*`prompt`/],
  ['--append-system-prompt Mind hunter2', /follows `--append-system-prompt`.*quote/],
  ['--plugin-dir one hunter2', /follows `--plugin-dir`/],
  ['--settings {"env": {"T": "hunter2"}}', /after `--settings`.*single quotes/],
  ['--settings={"env":{"T":"hunter2"}}', /after `--settings`.*single quotes/],
  ['--mcp-config { "a": { "args": [ "--key", "hunter2" ] } }', /after `--mcp-config`.*single quotes/],
  ['--output-format=hunter2', /`--output-format`/],
])('%j is refused by its place, and no word of it is echoed', (typed, message) => {
  const said = () => {
    try {
      readClaudeArgs(typed)
    } catch ({ findings }) {
      return findings.map((finding) => Object.values(finding).join(' '))
    }
  }
  expect(said()).toEqual([expect.stringMatching(message)])
  expect(said()[0]).not.toContain('hunter2')
})
