// A finding's identity tells mistakes apart, and outlasts a moved line and another checkout folder.
import { expect, test } from '@jest/globals'
import { runInProcess } from '../support/in-process-step.js'
import { check } from '../support/set-ups.js'

const run = (matcher, command = 'true') => ({ matcher, hooks: [{ type: 'command', command }] })
const mistakes = (...before) => ({
  '.claude/settings.json': {
    permissions: { deny: ['Write(a)'], ask: ['Write(a)'] },
    hooks: {
      PreToolUse: [...before, run('bash')],
      PostToolUse: [...before, run('bash'), { hooks: [{ type: 'script' }] }],
      SessionStart: [run('', 'exit 3'), run('', 'exit 4')],
    },
  },
  '.claude/settings.local.json': '{',
  '.claude/hooks.json': { Stop: [run('', 'elsewhere')] },
})
const identitiesOf = ({ findings }) =>
  findings.map(({ rule, file, subject, detail }) => JSON.stringify([rule, file, subject, detail])).sort()

test('mistakes of hooks and settings keep their identities, and are ignored by subject or by file', async () => {
  const ignore =
    'settings/entry-dropped hooks.PostToolUse*\nsettings/file-ignored .claude/*\nhooks/matcher-never-fires bash'
  const [first, moved] = await Promise.all([
    runInProcess(check(mistakes(), { ignore })),
    runInProcess(check(mistakes(run('Edit')))),
  ])
  expect(new Set(identitiesOf(first)).size).toBe(9)
  expect(identitiesOf(moved)).toEqual(identitiesOf(first))
  expect(first.findings.filter(({ ignored }) => ignored)).toHaveLength(4)
})
