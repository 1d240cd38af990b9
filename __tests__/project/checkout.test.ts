import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { openCheckout } from '../../src/project/checkout.js'
import { pathInRepository } from '../../src/project/git-root.js'
import { readPromptFiles } from '../../src/project/prompt-files.js'
import { git } from '../support/git.js'
import { folderWith } from '../support/in-process.js'

const PATTERNS = {
  '.gitignore': '\ufeff*.sh\r\nclaude.md\r\nout/\r\n/top\r\nlogs/*\r\n!logs/keep\r\n',
  'a/.gitignore': '!*.sh\nmade\n',
  'a/b/.gitignore': 'again.sh\n',
  'out/.gitignore': '!kept\n',
}
const IGNORED = ['x.sh', 'claude.md', 'out/kept', 'top', 'logs/x', 'a/made/x', 'a/b/again.sh', 'a/out/x']
const KEPT = ['a/x.sh', 'a/b/x.sh', 'CLAUDE.md', 'a/top', 'logs/keep', 'made', '.../x']
const ALL = [...IGNORED, ...KEPT]
const filesNamed = (names) => Object.fromEntries(names.map((name) => [name, 'x']))
const ignoredAmong = (names, workspace, directory = workspace) => {
  const { isGenerated } = openCheckout(workspace, directory)
  return names.filter((name) => isGenerated(path.join(directory, name)))
}
const repositoryWith = (files, at = '.') => {
  const folder = folderWith(files)
  git(folder, 'init', '-q', at)
  return folder
}

test.each([
  ['that exist', () => repositoryWith({ ...PATTERNS, ...filesNamed(ALL) })],
  ['that do not exist', () => repositoryWith(PATTERNS)],
  ['of an archive', () => folderWith({ ...PATTERNS, ...filesNamed(ALL) })],
])('the paths %s are ignored as git ignores them', (_, make) => {
  expect(ignoredAmong(ALL, make())).toEqual(IGNORED)
})

test('a committed file is not ignored, whatever the patterns say', () => {
  const folder = repositoryWith({ ...PATTERNS, ...filesNamed(['out/mine', 'out/built']) })
  git(folder, 'add', '--force', 'out/mine')
  expect(ignoredAmong(['out/', 'out/mine', 'out/built'], folder)).toEqual(['out/built'])
})

test('patterns above the workspace count, unless they ignore all of it', () => {
  const inside = (patterns) => path.join(repositoryWith({ '.gitignore': patterns, 'app/a.md': 'x' }), 'app')
  expect(ignoredAmong(['a.md', 'dist/x'], inside('dist\n'))).toEqual(['dist/x'])
  expect(ignoredAmong(['a.md', 'dist/x'], inside('*\n'))).toEqual([])
})

test('a path starts at the outermost repository in the workspace', () => {
  const workspace = repositoryWith({ 'app/vendor/.git': 'gitdir: x' }, 'app')
  const paths = ['app/vendor/a.md', 'notes/a.md', '/etc/a.md']
  expect(paths.map((file) => pathInRepository(workspace, file))).toEqual(['vendor/a.md', ...paths.slice(1)])
  git(workspace, 'init', '-q')
  expect(paths.map((file) => pathInRepository(workspace, file))).toEqual(paths)
})

const promptsIn = (folder) =>
  readPromptFiles(folder, ['skills', 'agents', 'commands']).prompts.map(({ file }) =>
    path.relative(folder, file),
  )

test('hidden and deep folders are read for what the CLI loads from them', () => {
  const loaded = [
    'skills/.system/SKILL.md',
    'agents/.a.md',
    'agents/1/2/3/4/5/6/7/8/a.md',
    'agents/node_modules/a.md',
    'commands/.git-flow/a.md',
  ]
  const folder = folderWith(filesNamed([...loaded, 'skills/.codex/pdf/SKILL.md', 'agents/.markdownlint.yml']))
  fs.symlinkSync('..', path.join(folder, 'agents/1/loop'))
  expect(promptsIn(folder)).toEqual(loaded)
})

test('folders that nest past the limit are refused', () => {
  const folder = folderWith(filesNamed([`agents/${'a/'.repeat(101)}a.md`]))
  expect(() => promptsIn(folder)).toThrow('limit of 100 levels')
})
