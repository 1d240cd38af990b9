import { expect, test } from '@jest/globals'
import { readCommand } from '../../src/project/shell.js'

const scripts = (command, args) => readCommand(command, args, 'R').scripts.map(({ path }) => path)

test.each([
  '"${R}/a.sh" --config "${R}/may-be-absent.json"',
  '$R/a.sh > "$R/log" 2>&1',
  '"${R}"/a.sh &',
  'A=1 bash -eu "${R}/a.sh"',
  'exec env A=1 timeout 5s python3 -u ${R}/a.sh',
  'node --no-warnings "${R:-.}/a.sh"',
  'npx -y tsx "$R/a.sh"',
  'cd "$R" && ./a.sh',
  'cd $R; sh a.sh',
  'jq -r .file | "$R/a.sh" # $R/comment.sh',
  `bash -c '"$R/a.sh" --x'`,
  'export A=1; echo "$R/said.sh"; . "$R/a.sh"',
])('%s must run a.sh', (command) =>
  expect(scripts(command).map((path) => path.replace('././', './'))).toEqual(['./a.sh']),
)

test.each([
  '[ -f "$R/a.sh" ] && "$R/a.sh"',
  'if [ -x $R/a.sh ]; then $R/a.sh; fi',
  '"$R/a.sh" || true',
  'npm run build && node "$R/dist/a.js"',
  'echo hi > "$R/a.sh"; sh "$R/a.sh"',
  'tail -F "$R/app.log"',
  '"$R/bin/$(uname)/a"',
  '"$R/${ARCH}/a"',
  'node $R/*.js',
  'node --redirect-warnings "$R/log" -e 1',
  'cd "$R" && python3 -m pkg.main',
  'cd "$R" && bun run build',
  './scripts/a.sh',
  '$R_OTHER/a.sh',
  '"$R/a.sh',
])('%s is not certain to run anything', (command) => expect(scripts(command)).toEqual([]))

test('exec form takes its words as they are', () => {
  expect(scripts('node', ['${R}/a b.js', '${R}/out'])).toEqual(['./a b.js'])
})

test('a script after another is marked, since that one could have made it', () => {
  expect(readCommand('$R/a && node $R/b.js', undefined, 'R').scripts).toEqual([
    { path: './a', isDirect: true, followsScript: false },
    { path: './b.js', isDirect: false, followsScript: true },
  ])
})
