// The engine alone: each test's `rules` stand in for the check.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { editText } from '../../src/primitives/repair.js'
import { repairInPasses } from '../../src/fix/passes.js'
import { planRepairs } from '../../src/fix/plan.js'
import { filesOf } from '../support/fix.js'
import { folderWith } from '../support/in-process.js'

const testOnPosix = process.platform === 'win32' ? test.skip : test

const finding = (id, file, fields) => ({ rule: { id }, level: 'fail', title: id, at: { file }, ...fields })
const textsOf = (folder) =>
  Object.fromEntries(Object.entries(filesOf(folder)).map(([name, { text }]) => [name, text]))

/** Finds `word` in a file. With `meant`, that is its repair. */
const word = (name, word, meant, fields) => (folder) => {
  const file = path.join(folder, name)
  if (!fs.existsSync(file) || !fs.readFileSync(file, 'utf8').includes(word)) return []
  const edit = (text) => ({ start: text.indexOf(word), end: text.indexOf(word) + word.length, text: meant })
  return finding(`has/${word}`, file, { repair: meant && editText(file, word, edit), ...fields })
}

const misplaced = (from, to, fields) => (folder) => {
  const file = path.join(folder, from)
  const repair = { kind: 'move', file, to: path.join(folder, to) }
  return fs.existsSync(file) ? finding('misplaced', file, { repair, ...fields }) : []
}

async function repair(folder, rules, halted = new AbortController().signal) {
  const check = async () => {
    const findings = rules.flatMap((rule) => rule(folder))
    return { findings, planned: planRepairs(findings, folder) }
  }
  return repairInPasses({ check, halted })
}

testOnPosix('edits keep the BOM, the line ends and the mode, and go on until none is left', async () => {
  const folder = folderWith({ a: '\uFEFFone\r\ntwo\r\n' })
  fs.chmodSync(`${folder}/a`, 0o750)
  const rules = [
    word('a', 'one', 'uno'),
    word('a', 'uno', '1\n1'),
    word('a', 'two', '2'),
    word('a', 'wo', 'no'),
  ]
  expect((await repair(folder, rules)).made).toHaveLength(3)
  expect(textsOf(folder)).toEqual({ a: '\uFEFF1\r\n1\r\n2\r\n' })
  expect(fs.statSync(`${folder}/a`).mode & 0o777).toBe(0o750)
})

test('only the repair that caused a failure is undone, with what it uncovered', async () => {
  const folder = folderWith({ a: 'one', b: 'two', 'old/c': 'three', d: 'four' })
  const { made, undone } = await repair(folder, [
    word('a', 'one', '1'),
    word('b', 'two', '2'),
    misplaced('old/c', 'new/deep/c'),
    word('new/deep/c', 'three', 'broken'),
    word('new/deep/c', 'broken'),
    word('d', 'four', '4'),
  ])
  expect(textsOf(folder)).toEqual({ a: '1', b: '2', 'old/c': 'three', d: '4' })
  expect(fs.existsSync(`${folder}/new`)).toBe(false)
  expect(made).toHaveLength(3)
  expect(undone.map(({ repair, failure }) => [repair.kind, failure.title])).toEqual([['move', 'has/broken']])
})

test('a failure that only moved with its file, or a new warning, undoes nothing', async () => {
  const folder = folderWith({ 'old/a': 'broken odd' })
  const rules = [
    word('old/a', 'broken'),
    word('new/a', 'broken'),
    word('new/a', 'odd', undefined, { level: 'warn' }),
  ]
  await repair(folder, [misplaced('old', 'new'), ...rules])
  expect(textsOf(folder)).toEqual({ 'new/a': 'broken odd' })
})

test('a stop undoes what was not checked', async () => {
  const [folder, halt] = [folderWith({ a: 'one' }), new AbortController()]
  const stopOnceRepaired = () => {
    if (textsOf(folder).a === '1') halt.abort()
    return []
  }
  expect((await repair(folder, [word('a', 'one', '1'), stopOnceRepaired], halt.signal)).made).toEqual([])
  expect(textsOf(folder)).toEqual({ a: 'one' })
})

test('an undo goes on past a file that was edited meanwhile, and lists what stays', async () => {
  const folder = folderWith({ a: 'one', b: 'two', c: 'three' })
  const editMeanwhile = () => {
    if (textsOf(folder).b === '2') fs.writeFileSync(`${folder}/b`, '2 and more')
    return []
  }
  const rules = [
    word('a', 'one', 'broken'),
    word('a', 'broken'),
    word('b', 'two', '2'),
    word('c', 'three', '3'),
  ]
  const { made, stuck } = await repair(folder, [...rules, editMeanwhile])
  expect(textsOf(folder)).toEqual({ a: 'one', b: '2 and more', c: 'three' })
  expect(made).toEqual([])
  expect(stuck).toMatchObject([
    { repair: { file: `${folder}/b` }, reason: expect.stringContaining('changed meanwhile') },
  ])
})

test('two rules that undo each other come to an end', async () => {
  const folder = folderWith({ a: 'one' })
  await repair(folder, [word('a', 'one', 'two'), word('a', 'two', 'one')])
  expect(['one', 'two']).toContain(textsOf(folder).a)
})

test.each([
  ['a taken place', [misplaced('a', 'b')]],
  ['two files for one place', [misplaced('a', 'c'), misplaced('b', 'c')]],
  ['an ignored finding', [word('a', 'one', '1', { isIgnored: true })]],
  [
    'a repair that an ignored finding shares',
    [misplaced('a', 'c'), misplaced('a', 'c', { isIgnored: true })],
  ],
  ['text that is no UTF-8', [word('latin', 'one', '1')]],
  ['a dependency', [word('node_modules/x', 'one', '1'), misplaced('a', '.git/a')]],
])('nothing is touched for %s', async (_, rules) => {
  const folder = folderWith({
    a: 'one',
    b: 'two',
    latin: Buffer.from('one \xe9', 'latin1'),
    'node_modules/x': 'one',
  })
  const before = textsOf(folder)
  expect((await repair(folder, rules)).made).toEqual([])
  expect(textsOf(folder)).toEqual(before)
})

testOnPosix('a link is followed inside the checkout and never out of it', async () => {
  const [folder, outside] = [folderWith({ real: 'one', a: 'a' }), folderWith({ x: 'one' })]
  const links = { inner: 'real', outer: `${outside}/x`, away: outside, dangling: `${outside}/gone` }
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(folder, name))
  const before = textsOf(folder)
  await repair(folder, [
    word('inner', 'one', '1'),
    word('outer', 'one', '1'),
    () => finding('run', '', { repair: { kind: 'run-bit', file: `${folder}/away/x` } }),
    ...['away/a', 'dangling', 'dangling/a', '../a'].map((to) => misplaced('a', to)),
    misplaced('away/x', 'x'),
    misplaced('inner', 'sub/inner'),
  ])
  expect(textsOf(folder)).toEqual({ ...before, real: '1' })
  expect(filesOf(outside)).toEqual({ x: { text: 'one', canRun: false } })
})
