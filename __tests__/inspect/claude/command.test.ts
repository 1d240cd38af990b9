import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { runCommand } from '../../../src/inspect/claude/command.js'
import { until } from '../../support/expectations.js'
import { folderWith } from '../../support/in-process.js'

const node = (script, fields, input) =>
  runCommand({ executable: process.execPath, cwd: folderWith(), env: {}, ...fields }, ['-e', script], input)

function isRunning(pid) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

test('stdin holds the input and then ends, and need not be read', async () => {
  const echo = 'process.stdin.pipe(process.stdout)'
  expect(await node(echo, {}, 'größe')).toMatchObject({ isOk: true, stdout: 'größe' })
  expect(await node(echo)).toEqual({ isOk: true, stdout: '', complaint: '' })
  expect(await node('process.exit(3)', {}, 'x'.repeat(5e6))).toMatchObject({
    isOk: false,
    complaint: 'exit code 3',
  })
})

test('a cancel ends its own command and no other, and nothing starts after it', async () => {
  const commands = [0, 1].map(() => {
    const [cwd, controller] = [folderWith(), new AbortController()]
    const script =
      'fs.writeFileSync("draft", String(process.pid)); fs.renameSync("draft", "pid"); setInterval(() => {}, 1000)'
    return {
      file: path.join(cwd, 'pid'),
      controller,
      result: node(script, { cwd, finished: controller.signal }),
    }
  })
  await until(() => commands.every(({ file }) => fs.existsSync(file)))
  for (const { file, controller, result } of commands) {
    const pid = Number(fs.readFileSync(file, 'utf8'))
    expect(isRunning(pid)).toBe(true)
    controller.abort()
    expect(await result).toMatchObject({ isOk: false, complaint: 'it was stopped' })
    await until(() => !isRunning(pid))
  }
  expect(await node('', { finished: AbortSignal.abort() })).toMatchObject({ isOk: false })
})

const testOnPosix = process.platform === 'win32' ? test.skip : test

testOnPosix('a program is found on the given PATH, in a folder of any name', async () => {
  const folder = path.join(folderWith({ 'my "tools"/tool': '#!/bin/sh\necho "$1"\n' }), 'my "tools"')
  fs.chmodSync(path.join(folder, 'tool'), 0o755)
  const program = { executable: 'tool', cwd: folder, env: { PATH: folder } }
  expect((await runCommand(program, ['a "b" $c'])).stdout).toBe('a "b" $c\n')
})

test('what cannot start is a result too', async () => {
  expect((await node('', { executable: 'no-such-program' })).complaint).toMatch(/no-such-program/)
  expect((await node('\0')).complaint).toMatch(/null character/)
})
