import { expect, test } from '@jest/globals'
import { readCalls } from '../../src/config/calls.js'

function findingsFor(inputs) {
  try {
    readCalls(inputs)
  } catch (refusal) {
    return refusal.findings
  }
}

test.each([
  ['Bash(cd a && echo $(date), b)', 'Bash', 'cd a && echo $(date), b'],
  ['  Read ( .env )\t', 'Read', '.env'],
  ['Bash({ ls; })', 'Bash', '{ ls; }'],
  ['Bash({"command": "ls"})', 'Bash', { command: 'ls' }],
  ['mcp__my-db__query({"sql": "select (1)"})', 'mcp__my-db__query', { sql: 'select (1)' }],
  ['mcp__db__ping()', 'mcp__db__ping', {}],
])('reads %s', (line, tool, argument) => {
  expect(readCalls({ must_allow: line })).toEqual([{ text: line.trim(), must: 'allow', tool, argument }])
})

test('skips blank lines, comments and repeats', () => {
  const calls = readCalls({
    must_deny: '\ufeff# secrets\r\nRead(a)\r\n\r\nRead(a)\r\n',
    must_allow: 'Read(a)',
  })
  expect(calls.map(({ must, text }) => `${must} ${text}`)).toEqual(['deny Read(a)', 'allow Read(a)'])
})

test.each([
  ['git push', /form `Tool\(argument\)`/],
  ['Bash(git push', /form `Tool\(argument\)`/],
  ['- Bash(git push)', /form `Tool\(argument\)`/],
  ['Bash()', /empty/],
  ['bash(git push)', /Did you mean `Bash`/],
  ['Bash(git push:*)', /as a permission rule does/],
  ['WebFetch(domain:example.com)', /not a URL/],
  ['mcp__db__query(drop table)', /whole input as JSON/],
  ["mcp__db__query({sql: 'x'})", /not valid JSON/],
  ['Bash({"command": })', /not valid JSON/],
  ['Read(a), Read(b)', /two calls/],
  ['Bash(git push) Bash(git reset)', /two calls/],
])('refuses %s by its line number', (line, words) => {
  const [finding, ...others] = findingsFor({ must_deny: `Read(a)\r\n\r\n${line}` })
  expect(finding.title).toBe('Input `must_deny` is malformed on line 3')
  expect(`${finding.cause} ${finding.fix}`).toMatch(words)
  expect(others).toEqual([])
})

test('a refusal does not repeat the argument', () => {
  expect(JSON.stringify(findingsFor({ must_allow: 'Bsh(login hunter2)\nhunter2' }))).not.toContain('hunter2')
})

test('takes 500 calls and no more', () => {
  const reads = (length) => ({ must_deny: Array.from({ length }, (_, index) => `Read(${index})`).join('\n') })
  expect(readCalls(reads(500))).toHaveLength(500)
  expect(findingsFor(reads(501))[0].title).toMatch(/more than 500 calls/)
})

test.each([
  ['Read(".env")', '.env'],
  ["Edit( 'my notes.md' )", 'my notes.md'],
  ['Write(`a.txt`)', 'a.txt'],
  ['Read(“.env”)', '.env'],
  ['WebFetch("https://example.com/#top")', 'https://example.com/#top'],
  ['Bash("git push")', 'git push'],
  ['Bash("./my script.sh")', '"./my script.sh"'],
  ['Bash("echo" "a")', '"echo" "a"'],
  ['Read(.env) # secrets', '.env'],
  ['Read(.env)  # secrets (all of them)', '.env'],
  ["Read(it's (1).txt) # Jo's (old)", "it's (1).txt"],
  ['Read("a).txt") # odd', 'a).txt'],
  ['Read(app/(shop)/$slug.tsx)', 'app/(shop)/$slug.tsx'],
  ["Bash(git push) # don't (ever)", 'git push'],
  ['Bash(echo "a) # b")', 'echo "a) # b"'],
  ['Bash(echo $(date) # now)', 'echo $(date) # now'],
  ['Bash(case a in a) ls;; esac)', 'case a in a) ls;; esac'],
  ['mcp__db__query({"sql": "f() # x"}) # see (1)', { sql: 'f() # x' }],
])('%s', (line, argument) => {
  expect(readCalls({ must_deny: line })).toMatchObject([{ argument }])
})

test('a comment is no part of the call that is shown', () => {
  expect(readCalls({ must_deny: 'Read(.env) # one\nRead(.env) # two' })).toMatchObject([
    { text: 'Read(.env)' },
  ])
})

test.each([
  ['Read(.env) // secrets (all)', /text follows/],
  ['Bash(git push) (never)', /text follows/],
  ['Read("")', /empty/],
  ['Read($HOME/.npmrc)', /variable/],
])('%s is refused', (line, cause) => {
  expect(() => readCalls({ must_deny: line })).toThrow(
    expect.objectContaining({ findings: [expect.objectContaining({ cause: expect.stringMatching(cause) })] }),
  )
})
