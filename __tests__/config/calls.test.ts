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
