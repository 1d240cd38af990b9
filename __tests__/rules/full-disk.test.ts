import os from 'node:os'
import { expect, test } from '@jest/globals'
import { SetupError } from '../../src/primitives/errors.js'
import { isDiskFull } from '../../src/inspect/claude/disk.js'
import { partlyChecked } from '../../src/checks/rules/setup/partly-checked.js'
import { fromFacts } from '../support/samples.js'

const NO_SPACE = 'ENOSPC: no space left on device, write'

test.each([
  ['setup/internal-error', { errors: [new Error(NO_SPACE)] }],
  [
    'setup/install',
    { errors: [new SetupError('install', { title: 'Not installed', cause: NO_SPACE, fix: 'Check npm.' })] },
  ],
  [
    'setup/cli-start',
    { isDiskFull: true, failedStart: { executable: 'claude', exit: { code: 1, stderr: '' } } },
  ],
])('%s names a full disk as such', async (rule, facts) => {
  const { findings } = (await fromFacts(facts)()).gates.find(({ id }) => id === 'setup')
  expect(findings).toMatchObject([
    { rule, title: 'The disk is full', fix: expect.stringContaining('Free some space') },
  ])
})

test('a debug file that a full disk kept empty is not blamed on the CLI’s version', () => {
  const findings = partlyChecked.check({ isDiskFull: true, unanswered: ['log'], init: {} })
  expect([...findings]).toMatchObject([{ title: 'The disk is full' }])
})

test('a disk with room, or a folder that is gone, is not full', async () => {
  expect([await isDiskFull(os.tmpdir()), await isDiskFull('/no/such/folder')]).toEqual([false, false])
})
