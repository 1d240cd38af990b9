import { spawnSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { ShellLine } from '../../src/project/shell-line.js'

const wordsOf = (text) => new ShellLine(text).commands.map(({ words }) => words.join(' '))

function statusesOf(text, isOk) {
  const line = new ShellLine(text)
  const targets = line.commands.filter(({ words }) => words[0] === 'post')
  return line.statusesOf(targets, isOk, '').sort().join(' ')
}

test.each([
  ['A=1 env -u B C=2 timeout -s KILL 30 /usr/bin/gh pr view', ['gh pr view']],
  ['git -C app -c a.b=c --no-pager push', ['git push']],
  ['gh -R a/b pr view', ['gh pr view']],
  ['gh pr --repo a/b view', ['gh pr view']],
  ['command -v gh', ['command -v gh']],
  [`bash -lc 'cd a && post'`, ['bash -lc cd a && post', 'cd a', 'post']],
  ['bash <<END\npost\nEND', ['bash', 'post']],
  ['bash run.sh <<END\npost\nEND', ['bash run.sh']],
  ['URL="$(post)"', ['post']],
  ['echo "post" # post', ['echo post']],
  [`cat <<'END'\n$(post)\nEND`, ['cat']],
  ['cat <<END\n$(post)\nEND', ['post', 'cat']],
])('%j runs %j', (text, commands) => {
  expect(wordsOf(text)).toEqual(commands)
})

test.each([
  ['post', 'succeeded', 'failed'],
  ['cd app && post && echo done', 'succeeded', 'failed'],
  ['npm test && post', 'succeeded', 'failed skipped'],
  ['post && npm test', 'succeeded', 'failed succeeded'],
  ['npm test; post', 'succeeded', 'failed'],
  ['post; npm test', 'failed succeeded', 'failed succeeded'],
  ['npm test || post', 'skipped succeeded', 'failed'],
  ['post || post', 'succeeded', 'failed'],
  ['post || { echo no; exit 1; }; echo yes', 'succeeded', 'failed'],
  ['test -f a || exit 0; post', 'skipped succeeded', 'failed'],
  ['cat a | post', 'succeeded', 'failed'],
  ['post | jq .', 'failed succeeded', 'failed succeeded'],
  ['set -euo pipefail; post | tail', 'succeeded', 'failed'],
  ['! post', 'failed', 'succeeded'],
  ['(cd app; post) > log', 'succeeded', 'failed'],
  ['URL=$(post)', 'succeeded', 'failed'],
  ['jq . $(post)', 'failed succeeded', 'failed succeeded'],
  ['if post; then echo yes; else exit 1; fi', 'succeeded', 'failed'],
  ['if test -f a; then post; fi', 'skipped succeeded', 'failed'],
  ['for n in 1 2; do post; done', 'succeeded', 'failed failed-after-success'],
  ['ls | xargs -r post', 'skipped succeeded', 'failed'],
  [`timeout 9 sh -c 'post'`, 'succeeded', 'failed'],
])('after %j, status 0 leaves: %s; another leaves: %s', (text, ifOk, otherwise) => {
  expect([statusesOf(text, true), statusesOf(text, false)]).toEqual([ifOk, otherwise])
})

// The Bash tool runs a line in a list of its own, where bash ignores `set -e`.
test.each(['post || true', 'post & wait', 'set -e; post; echo done', 'f() { post; }; f'])(
  'status 0 of %j proves nothing',
  (text) => {
    expect(statusesOf(text, true)).toMatch(/failed.*succeeded/)
  },
)

test('a line of any depth or length is read', () => {
  for (const text of [
    '( '.repeat(2000),
    'echo "$('.repeat(2000),
    'env '.repeat(50_000),
    'eval '.repeat(5000),
  ])
    expect(() => statusesOf(`${text} post`, true)).not.toThrow()
})

test('what bash really does is always among the statuses', () => {
  const { line } = fc.letrec((tie) => {
    const three = fc.tuple(tie('line'), tie('line'), tie('line'))
    const forms = fc.constantFrom(
      ...[
        'A && B',
        'A || B',
        '{ A; B; }',
        '( A )',
        '{ { A; } | { B; }; }',
        '{ ! { A; }; }',
        'X=$( A )',
        'echo $( A )',
      ],
      ...['if A; then B; else C; fi', 'if A; then B; fi', 'for n in 1 2 3; do A && break; B; done'],
      ...['( set -o pipefail; { A; } | { B; } )', '( set -e; A; B )', 'while A; do B; break; done'],
    )
    const fill = ([form, parts]) => form.replace(/[ABC]/g, (name) => parts['ABC'.indexOf(name)])
    const leaf = fc.constantFrom(
      'post 0',
      'post 1',
      'other 0',
      'other 1',
      'true',
      'false',
      'exit 0',
      'exit 1',
    )
    return { line: fc.oneof({ maxDepth: 3 }, leaf, fc.tuple(forms, three).map(fill)) }
  })
  const programs = 'post() { echo "ran $1" >&2; return $1; }; other() { return $1; }'
  // The members of a pipeline run at once, so the order of two of them is not known.
  const lines = fc.sample(line, { seed: 34, numRuns: 400 }).filter((text) => !/post.* \| .*post/.test(text))
  const input = [programs, ...lines.map((text) => `( ${text} ); echo "status $?" >&2`)].join('\n')
  const results = [
    ...spawnSync('bash', { input, encoding: 'utf8' }).stderr.matchAll(/([^]*?)status (\d+)\n/g),
  ]
  expect(results).toHaveLength(lines.length)
  for (const [index, [, printed, status]] of results.entries()) {
    const text = lines[index]
    const runs = printed.match(/(?<=^ran )\d/gm) ?? []
    const failed = runs.includes('0') ? 'failed-after-success' : 'failed'
    const commandStatus = runs.length === 0 ? 'skipped' : runs.at(-1) === '0' ? 'succeeded' : failed
    expect([text, statusesOf(text, status === '0').split(' ')]).toEqual([
      text,
      expect.arrayContaining([commandStatus]),
    ])
  }
})
