// What a command reaches: a change to it may widen, and a change beside it is no row.
import { expect, test } from '@jest/globals'
import { changesBetween, effectOf, guardedBy, link, rowsBetween, SETTINGS } from '../support/comparing.js'
import { servers, skill } from '../support/parts.js'

const ROOT = '"$CLAUDE_PROJECT_DIR"'
const shell = (text, more) => ({ ...guardedBy(`sh ${ROOT}/tools/guard.sh`), 'tools/guard.sh': text, ...more })
const node = (text, more) => ({
  ...guardedBy(`node ${ROOT}/tools/guard.js`),
  'tools/guard.js': text,
  ...more,
})
const python = (text, more) => ({
  ...guardedBy(`python3 ${ROOT}/tools/guard.py`),
  'tools/guard.py': text,
  ...more,
})
const edit = (base, file) => rowsBetween({ [file]: 'one\n', ...base }, { [file]: 'two\n' })

test.each([
  ['a list', 'config/blocked.txt', shell(`grep -qf ${ROOT}/config/blocked.txt && exit 2`)],
  ['a file that is sourced', 'tools/lib.sh', shell('. "$(dirname "$0")/lib.sh"')],
  ['a file behind a variable', 'policy/words.txt', shell('cat "$POLICY_DIR/words.txt"')],
  [
    'a folder of rules',
    'tools/rules.d/a.sh',
    shell('for rule in "$(dirname "$0")"/rules.d/*; do sh "$rule"; done'),
  ],
  ['a list by a pattern', 'config/a.txt', shell(`cat ${ROOT}/config/*.txt`)],
  ['a list whose path is in a variable', 'docs/blocked.md', shell('LIST=docs/blocked.md\ngrep -qf $LIST')],
  ['a tool’s folder of rules', 'rules/a.yml', shell('semgrep --config rules/')],
  [
    'a script that a loop runs',
    'scripts/a.sh',
    shell(`for each in ${ROOT}/scripts/*.sh; do sh "$each"; done`),
  ],
  ['a program on its `PATH`', 'bin/grep', shell(`PATH=${ROOT}/bin:$PATH\ngrep -q rm`)],
  ['a module behind an alias', 'src/guard/rules.ts', node("import '@/guard/rules'")],
  [
    'a package of the workspace',
    'packages/a/main.js',
    node("require('@acme/a')", { 'packages/a/package.json': { name: '@acme/a', main: 'main.js' } }),
  ],
  [
    'a Python import over several lines',
    'app/core/rules.py',
    python('from app.core import (\n  rules,\n)', { 'app/core/__init__.py': '' }),
  ],
  [
    'a server’s compose file',
    'compose.yml',
    { '.mcp.json': servers({ db: { command: 'docker', args: ['compose', 'run', 'db'] } }) },
  ],
  ['a module', 'tools/rules.js', node("require('./rules')")],
  [
    'a module’s module',
    'lib/words.ts',
    node("import './a.js'", { 'tools/a.js': "import '../lib/words.js'" }),
  ],
  ['a folder’s index', 'tools/rules/index.js', node("require('./rules')")],
  ['a path in parts', 'config/words.json', node("readFileSync(path.join(root, 'config', 'words.json'))")],
  ['a Python module', 'tools/rules.py', python('import rules')],
  [
    'one in a package',
    'tools/policy/words.py',
    python('from policy import words', { 'tools/policy/__init__.py': '' }),
  ],
  ['a package on the way to it', 'tools/policy/__init__.py', python('from policy.words import BLOCKED')],
  ['the settings of `npm run`', '.npmrc', guardedBy('npm run -s guard')],
  ['the target of a link', 'common/real.sh', shell(link('../common/real.sh'))],
  [
    'a recipe’s script',
    'ci/check.sh',
    { ...guardedBy('make -s guard'), Makefile: 'guard:\n\tsh ci/check.sh\n' },
  ],
  [
    'the script of `npm run`',
    'ci/check.js',
    { ...guardedBy('npm run -s guard'), 'package.json': { scripts: { guard: 'node ci/check.js' } } },
  ],
  [
    'a server’s code',
    'mcp/db.js',
    { '.mcp.json': servers({ db: { command: 'node', args: ['mcp/db.js'] } }) },
  ],
  ['a helper’s', 'ci/key.sh', { [SETTINGS]: { apiKeyHelper: 'sh ci/key.sh' } }],
  [
    'a skill’s shell line',
    'ci/state.sh',
    { '.claude/skills/a/SKILL.md': `${skill('a')}!\`sh ci/state.sh\`\n` },
  ],
])('%s is reached', async (_, file, base) =>
  expect(await edit(base, file)).toEqual([`may widen: Code changed ${file}`]),
)

test.each([
  ['a script beside it', 'tools/deploy.sh', shell('exit 2')],
  ['what a comment names', 'tools/old.sh', shell('# Was tools/old.sh\nexit 2')],
  ['what a message names', 'tools/setup.sh', shell('echo "Run tools/setup.sh first" >&2')],
  ['the folder that a formatter works on', 'src/app.js', shell('prettier --check src')],
  [
    'another recipe’s script',
    'ci/build.sh',
    { ...guardedBy('make guard'), Makefile: 'guard:\n\texit 2\nbuild:\n\tsh ci/build.sh\n' },
  ],
  ['a README', 'README.md', shell('case "$file" in README.md) exit 0;; esac')],
])('%s is not reached', async (_, file, base) => expect(await edit(base, file)).toEqual([]))

test.each([
  ['line ends', 'exit 2\r\n'],
  ['a blank first line', '\nexit 2\n'],
  ['quotes', 'exit "2"\n'],
  ['its loss', null],
])('%s of a guard’s script may widen', async (_, text) =>
  expect(await effectOf(shell('exit 2\n'), { 'tools/guard.sh': text })).toBe('may widen'),
)

test('a file that a guard looks for counts once it comes', async () =>
  expect(await rowsBetween(shell('test -f .guard-off || exit 2'), { '.guard-off': '' })).toEqual([
    'may widen: Code added .guard-off',
  ]))

test('a script may move with its bytes intact, but not to a path that is lost after a `cd`', async () => {
  const moved = (command) => ({ ...guardedBy(command), 'tools/guard.sh': null, 'ci/guard.sh': 'exit 2\n' })
  expect(await effectOf(shell('exit 2\n'), moved(`sh ${ROOT}/ci/guard.sh`))).toBe('no change')
  expect(await effectOf(shell('exit 2\n'), moved('sh ci/guard.sh'))).toBe('may widen')
})

test('`npm run` reaches one script, and a package counts by its locked version', async () => {
  const manifest = (guard, build) => ({
    'package.json': { scripts: { guard, build }, devDependencies: { 'check-it': '^1', other: '^1' } },
  })
  const lock = (own, other) => ({
    'package-lock.json': {
      packages: {
        'node_modules/check-it': { version: own, bin: { checkit: 'a' } },
        'node_modules/other': { version: other },
      },
    },
  })
  const base = { ...guardedBy('npm run guard'), ...manifest('checkit', 'tsc'), ...lock('1.0.0', '1.0.0') }
  expect(await effectOf(base, { ...manifest('checkit', 'tsc -b'), ...lock('1.0.0', '1.1.0') })).toBe(
    'no change',
  )
  expect(await effectOf(base, manifest('checkit || true', 'tsc'))).toBe('may widen')
  expect(await changesBetween(base, lock('1.1.0', '1.0.0'))).toMatchObject([
    { effect: 'widens', name: 'package-lock.json', part: 'the package check-it', from: '1.0.0', to: '1.1.0' },
  ])
})

test.each([
  ['the manifest gets it', { name: 'app' }, { 'package.json': { name: 'app', type: 'module' } }, 'may widen'],
  ['a nearer one brings it', {}, { 'tools/package.json': { type: 'module' } }, 'may widen'],
  ['a nearer one hides it', { type: 'module' }, { 'tools/package.json': {} }, 'may widen'],
  ['a nearer one agrees', {}, { 'tools/package.json': { type: 'commonjs' } }, 'no change'],
  ['another key changes', { type: 'module' }, { 'package.json': { type: 'module', name: 'a' } }, 'no change'],
])('the `type` that a script is run under: %s', async (_, manifest, head, effect) =>
  expect(await effectOf(node("require('fs')", { 'package.json': manifest }), head)).toBe(effect),
)

test('a file in LFS hides what it names, so any changed code may widen', async () => {
  const base = shell('version https://git-lfs.github.com/spec/v1\noid sha256:0\n')
  expect(await effectOf(base, { 'README.md': 'Words.\n' })).toBe('no change')
  expect(await effectOf(base, { 'lib/a.sh': '' })).toBe('may widen')
})
