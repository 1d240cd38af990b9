import { expect, test } from '@jest/globals'
import { settingsAbove } from '../../../src/inspect/load/settings-above.js'
import { inspectSettings, settingsFiles, untrustedRules } from '../../../src/inspect/load/settings.js'
import { hook } from '../../support/parts.js'
import { inspectionOf, keeping, placeOf, SETTINGS } from './support.js'

const denying = (...deny) => ({ permissions: { deny } })

async function inspected(written, kept, more) {
  const inspection = await inspectionOf({ files: { [SETTINGS]: written }, probe: kept, ...more })
  return { inspection, settings: inspectSettings(inspection, kept.settings) }
}

test.each([
  ['everything', denying('Read', 'Edit'), denying('Read', 'Edit'), []],
  ['one rule of two', denying('Read', 'Bash(rm'), denying('Read'), [`Bash(rm ${SETTINGS}:5`]],
  ['no hook of an event', hook('preToolUse', 'true'), { hooks: {} }, [`preToolUse ${SETTINGS}:3`]],
  ['nothing of an event with no hooks', { hooks: { Stop: [] } }, {}, []],
])('what was dropped when a CLI that logs nothing kept %s', async (_, written, kept, dropped) => {
  const { inspection, settings } = await inspected(written, keeping(kept))
  expect(settings.dropped.map(({ entry, at }) => `${entry} ${placeOf(inspection, at)}`)).toEqual(dropped)
})

test.each([
  ['a wrong value', { model: 'opus', cleanupPeriodDays: 'many' }, 'cleanupPeriodDays', 3],
  ['a wrong value in a list', denying('Read', 7), 'permissions.deny.1', 5],
  ['a syntax error', '{\n"model": "opus"\n"theme": "dark"\n}', '', 3],
])('the line of %s, for which the CLI ignores the file', async (_, written, key, line) => {
  const kept = keeping({}, [{ file: SETTINGS, path: key, message: 'Invalid' }])
  const { inspection, settings } = await inspected(written, kept)
  expect(settings.ignored.map(({ at }) => placeOf(inspection, at))).toEqual([`${SETTINGS}:${line}`])
})

test.each([
  ['deny and ask rules', { deny: ['Read'], ask: ['Edit'], allow: ['Bash'] }, '', ['deny Read', 'ask Edit']],
  ['a list in a flag', {}, '--disallowedTools "Bash(rm a,b),Edit"', ['deny Bash(rm a,b)', 'deny Edit']],
  ['several words of a flag', {}, '--disallowed-tools Read Edit --model opus', ['deny Read', 'deny Edit']],
  ['no rule that allows', {}, '--allowedTools Read', []],
])('the guards are %s', async (_, permissions, claude_args, guards) => {
  const { settings } = await inspected({ permissions }, keeping({ permissions }), { inputs: { claude_args } })
  expect(settings.guards.map(({ list, rule }) => `${list} ${rule}`)).toEqual(guards)
})

const UNTRUSTED = `Ignoring 2 permissions.allow entries from ${SETTINGS}: this workspace has not been trusted`

test.each([
  ['the CLI says nothing', '', '', []],
  ['the CLI names the file', UNTRUSTED, '', ['Bash(make)', 'Edit']],
  ['the step allows one', UNTRUSTED, '--allowedTools Edit', ['Bash(make)']],
  ['the step allows the whole tool', UNTRUSTED, '--allowedTools Bash', ['Edit']],
  ['the step skips permissions', UNTRUSTED, '--permission-mode bypassPermissions', []],
])('the allow rules that are lost for lack of trust when %s', async (_, stderr, claude_args, lost) => {
  const written = { permissions: { allow: ['Bash(make)', 'Edit'] } }
  const { inspection } = await inspected(written, keeping(written), { inputs: { claude_args } })
  const rules = untrustedRules(stderr, inspection.launch, settingsFiles(inspection))
  expect(rules.map(({ rule }) => rule)).toEqual(lost)
})

const guard = (command) => hook('PreToolUse', command)

test.each([
  ['lacks a deny rule', denying('Read', 'Edit'), denying('Read'), [{ rules: ['Edit'], hooks: 0 }]],
  ['repeats the rules', denying('Read'), denying('Read', 'Edit'), []],
  ['lacks an allow rule', { permissions: { allow: ['Read'] } }, {}, []],
  ['lacks a guard', guard('./guard.sh'), {}, [{ rules: [], hooks: 1 }]],
  ['reaches the guard by another path', guard('./guard.sh'), guard('"../guard.sh"'), []],
  ['lacks a hook that decides nothing', hook('SessionEnd', './log.sh'), {}, []],
])('what a start in a package loses when it %s', async (_, root, own, lost) => {
  const { inspection, settings } = await inspected(root, keeping(own), {
    files: { [SETTINGS]: root, [`api/${SETTINGS}`]: own },
    inputs: { working_directory: 'api' },
  })
  expect(settingsAbove(inspection, settings)).toMatchObject(lost)
})
