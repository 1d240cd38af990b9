import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { DebugFile } from '../../../src/inspect/claude/debug-file.js'
import { folderWith } from '../../support/in-process.js'

const line = (message) => `2026-01-01T00:00:00.000Z [WARN] ${message}\n`
const FAULT = line('Failed to parse YAML frontmatter in /p/SKILL.md: Unexpected token')

function started(earlier = '') {
  const file = path.join(folderWith({ 'debug.log': earlier }), 'debug.log')
  const debugFile = new DebugFile(file)
  const append = (text) => fs.appendFileSync(file, text)
  append(line('starting'))
  const catchingUpWith = (backlog) => ({
    acceptsInput: true,
    send: ({ type }) => setTimeout(append, 100, backlog + line(`Ignoring unknown message type: ${type}`)),
  })
  return { debugFile, catchingUpWith }
}

test('a fault that is written late is still found', async () => {
  const { debugFile, catchingUpWith } = started()
  const log = await debugFile.read(catchingUpWith(FAULT))
  expect(log.unparsedFrontmatter()).toMatchObject([{ file: '/p/SKILL.md' }])
  expect(log.isComplete).toBe(true)
})

test('a fault of an earlier run is left out', async () => {
  const { debugFile, catchingUpWith } = started(FAULT)
  expect((await debugFile.read(catchingUpWith(''))).unparsedFrontmatter()).toEqual([])
})

test.each([
  ['never logs the mark', true, 20],
  ['has gone', false, Infinity],
])('the log of a CLI that %s is incomplete', async (_, acceptsInput, patienceMs) => {
  const log = await started().debugFile.read({ acceptsInput, send() {} }, patienceMs)
  expect(log.isComplete).toBe(false)
})
