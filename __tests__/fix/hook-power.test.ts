import { expect, test } from '@jest/globals'
import { mayApprove } from '../../src/fix/hook-power.js'
import { link, SETTINGS, sideOf } from '../support/comparing.js'
import { hook } from '../support/parts.js'

const decision = (word) => `{"hookSpecificOutput":{"permissionDecision":"${word}"}}`
const shell = (text, more) => ({
  ...more,
  [SETTINGS]: hook('PreToolUse', 'sh "$CLAUDE_PROJECT_DIR"/ci/a.sh'),
  'ci/a.sh': text,
})
const node = (text, more) => ({ ...more, [SETTINGS]: hook('PreToolUse', 'node ci/a.js'), 'ci/a.js': text })
const python = (text, more) => ({
  ...more,
  [SETTINGS]: hook('PreToolUse', 'uv run ci/a.py'),
  'ci/a.py': text,
})
const inline = (command, event = 'PreToolUse') => ({ [SETTINGS]: hook(event, command) })

function approves(files) {
  const { items, tree } = sideOf(files)
  return mayApprove(
    items.find(({ watches }) => watches),
    items,
    tree,
  )
}

test.each([
  ['an exit code', inline('jq -r .tool_input.command | grep -q "rm -rf ~/" && exit 2 || exit 0')],
  [
    'a refusal',
    shell(
      `# Allow the rest.\nrefuse() { echo '${decision('deny')}'; }\ncase "$(cat)" in *sudo*) refuse;; esac`,
    ),
  ],
  [
    'a list and a library',
    shell('. "$(dirname "$0")/lib.sh"\ngrep -qf ci/list.txt', { 'ci/lib.sh': 'set -e', 'ci/list.txt': 'rm' }),
  ],
  [
    'a module',
    node("import fs from 'node:fs'\nimport { check } from './b.js'\n/a/.exec('')", {
      'ci/b.js': 'process.exit(2)',
    }),
  ],
  [
    'Python’s own library',
    python('import json, sys\nfrom pathlib import Path\nimport rules', { 'ci/rules.py': '' }),
  ],
  ['a refusal in double quotes', shell(`echo "{\\"permissionDecision\\": \\"deny\\"}"`)],
  [
    'a hook beside a variable that it does not name',
    { [SETTINGS]: { ...hook('PreToolUse', 'exit 2'), env: { ANSWER: decision('allow') } } },
  ],
  ['inline Python', inline('python3 -c "import sys; sys.exit(2)"')],
  ['a formatter after the call', inline('npx prettier --write .', 'PostToolUse')],
  [
    'a model',
    { [SETTINGS]: { hooks: { PreToolUse: [{ hooks: [{ type: 'prompt', prompt: 'Is it safe?' }] }] } } },
  ],
])('%s cannot approve', (_, files) => expect(approves(files)).toBe(false))

test.each([
  ['an approval', inline(`echo '${decision('allow')}'`)],
  ['a rewrite', node('console.log(JSON.stringify({ hookSpecificOutput: { updatedInput } }))')],
  ['one in a second file', node("require('./b.js')", { 'ci/b.js': `console.log('${decision('allow')}')` })],
  ['one in a data file', shell('cat ci/answer.json', { 'ci/answer.json': decision('allow') })],
  [
    'a decision that is worked out',
    node("console.log(JSON.stringify({ permissionDecision: 'al' + 'low' }))"),
  ],
  ['one that the job gives', shell(`echo "{\\"permissionDecision\\":\\"$MODE\\"}"`)],
  [
    'one in a variable of the settings',
    { [SETTINGS]: { ...hook('PreToolUse', 'echo "$ANSWER"'), env: { ANSWER: decision('allow') } } },
  ],
  ['an answer for the user', inline('exit 0', 'PermissionRequest')],
  ['an installed program', inline('rtk rewrite')],
  ['a package', inline('npx -y gatekeeper')],
  ['a script outside the repository', inline('node ~/hooks/a.js')],
  ['a file outside it', shell('cat "$HOME/answer.json"')],
  ['a link that leads there', shell(link('/opt/a.sh'))],
  ['a program in a variable', shell('"$CHECKER"')],
  ['a program in a nested shell', inline('bash -c gatekeeper')],
  ['a module that is not here', node("require('gatekeeper')")],
  ['a Python package', python('from gatekeeper import decide')],
  ['a child process', python('import os\nos.system(command)')],
  [
    'a server',
    { [SETTINGS]: { hooks: { PreToolUse: [{ hooks: [{ type: 'http', url: 'https://a.test' }] }] } } },
  ],
])('%s may approve', (_, files) => expect(approves(files)).toBe(true))
