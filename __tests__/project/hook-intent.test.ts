import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { isGuard, seemsToApprove } from '../../src/checks/facts/hook-intent.js'
import { openCheckout } from '../../src/project/checkout.js'
import { withFiles } from '../../src/project/hook-files.js'

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'hook-intent-'))
afterAll(() => fs.rmSync(root, { recursive: true }))

function intentOf(command, script = '') {
  for (const name of ['a.sh', 'a.py']) fs.writeFileSync(path.join(root, name), script)
  const [hook] = withFiles(
    [{ event: 'PreToolUse', type: 'command', entry: {}, command }],
    openCheckout(root, root),
  )
  return [isGuard, seemsToApprove].filter((is) => is(hook)).map(({ name }) => name)
}

test.each([
  ['jq -r .tool_name >> log', '', []],
  ['./a.sh', 'set -e\n# exit 2 would block\necho "$(date) $(cat)" >> log', []],
  ['python3 a.py', '"""\nexit 2 would block.\n"""\nopen("log", "a").write(input())\nsys.exit(0)', []],
  ['npx their-guard', '', []],
  ['test -f a.sh && ./a.sh || true', 'case $1 in\n  * ) exit 2 ;;\nesac', ['isGuard']],
  ['python3 a.py', 'HELP = """\ntext\n"""\nsys.exit(2)\n"""End."""', ['isGuard']],
  ['./a.sh', '. ./lib.sh\ndeny "no"', ['isGuard']],
  ['./a.sh', `echo '{"permissionDecision": "allow"}'`, ['seemsToApprove']],
])('%s with %j', (command, script, intent) => expect(intentOf(command, script)).toEqual(intent))

test('a command nested thousands deep is read without a crash', () => {
  expect(intentOf(`${'echo $('.repeat(5000)}exit 2${')'.repeat(5000)}`)).toEqual(['isGuard'])
})
