import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { npmCommand } from '../../../src/inspect/claude/npm.js'

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'gate-npm-'))
afterAll(() => fs.rmSync(root, { recursive: true }))

function made(name) {
  const file = path.join(root, name)
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, '')
  return file
}

test('the job’s npm comes first, and then the one of the runner’s Node', () => {
  const node = made('__e/node24/bin/node')
  const script = made('__e/node24/lib/node_modules/npm/bin/npm-cli.js')
  expect(npmCommand(path.dirname(made('usr/bin/npm')), node)).toEqual(['npm'])
  expect(npmCommand(root, node)).toEqual([node, script])
})

test('with neither, the refusal names npm', () => {
  expect(() => npmCommand(root, made('__e/node24_alpine/bin/node'))).toThrow('without npm')
})
