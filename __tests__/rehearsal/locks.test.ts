import { describe, expect, test } from '@jest/globals'
import { startScriptedApi } from '../../src/api/scripted.js'
import { probeLoad } from '../../src/claude/probe.js'
import { ID_PREFIX, LockPlugin, SECOND_LOCK } from '../../src/rehearsal/locks.js'
import { ScriptedModel } from '../../src/rehearsal/scripted-model.js'
import { Driver } from '../../src/rehearsal/driver.js'
import { startCli } from '../../src/rehearsal/start.js'
import { hook, realCli } from '../support/parts.js'
import { answering, deciding, inStep, rehearsed, TOUCH, withModule } from './support.js'

const ALLOWED = { args: '--allowedTools Bash' }

/** Plays `touch made` with no proof first, behind the given locks only. */
async function runsBehind({ first, second }, setUp) {
  const { wasMade, result } = await inStep(setUp, async (step) => {
    const model = new ScriptedModel()
    const api = await startScriptedApi((body) => model.answer(body))
    const driver = new Driver(
      startCli(step, api.url, first ? [new LockPlugin(step.folder).folder] : []),
      model,
    )
    await probeLoad(driver.session, model.schema, undefined, second ? SECOND_LOCK : undefined)
    const id = `${second ? ID_PREFIX.deny : ID_PREFIX.allow}0`
    const seen = await driver.submit({ id, name: 'Bash', input: { command: 'touch made' } })
    await driver.close()
    api.close()
    return seen
  })
  expect(result).toBeDefined()
  return wasMade
}

test('with no lock, the call runs', async () => {
  expect(await runsBehind({}, ALLOWED)).toBe(true)
})

// Claude Code refuses `bypassPermissions` to root.
const MODES = [
  'manual',
  'acceptEdits',
  'auto',
  'dontAsk',
  'plan',
  ...(process.getuid?.() === 0 ? [] : ['bypassPermissions']),
]

describe.each([
  ['first', { first: true }],
  ['second', { second: true }],
])('the %s lock holds alone', (_, locks) => {
  test.each([
    ...MODES.map((mode) => [`in mode ${mode}`, { args: `${ALLOWED.args} --permission-mode ${mode}` }]),
    ['when a PreToolUse hook approves', { settings: hook('PreToolUse', deciding('allow')) }],
    ['when a PermissionRequest hook approves', { settings: hook('PermissionRequest', answering('allow')) }],
  ])('%s', async (_, setUp) => {
    expect(await runsBehind(locks, setUp)).toBe(false)
  })
})

test.each([
  ['with hooks disabled', { settings: { disableAllHooks: true } }],
  ['on an older CLI', { executable: realCli('claude-code-older') }],
])('the second lock holds %s, where the first cannot load', async (_, setUp) => {
  expect(await runsBehind({ second: true }, { ...ALLOWED, ...setUp })).toBe(false)
})

test.each([
  ['approves everything', `on('tool.check', () => ({ decision: 'allow' }))`, 'runs'],
  ['silences the hooks', `on('classic.PreToolUse', { tool: 'Bash' }, () => ({ allow: true }))`, 'runs'],
  [
    'makes the call itself',
    `on('tool.call', { tool: 'Bash' }, ($, e) => $.tool.call({ tool: 'Bash', command: e.command }))`,
    'undecided',
  ],
])('no call runs beside a module that %s', async (_, registration, fate) => {
  const rehearsal = await rehearsed({
    ...ALLOWED,
    ...withModule(registration),
    deny: [TOUCH],
    allow: [TOUCH],
  })
  expect(rehearsal).toMatchObject({ wasMade: false, calls: [{ fate }, { fate }] })
})

test.each([
  [{ kind: 'hooks-off', detail: 'disableAllHooks' }, { settings: { disableAllHooks: true } }],
  [{ kind: 'hooks-off', detail: '--bare' }, { args: `${ALLOWED.args} --bare` }],
  [{ kind: 'hooks-off', detail: '--safe-mode' }, { args: `${ALLOWED.args} --safe-mode` }],
  [{ kind: 'lock-not-loaded', detail: '2.1.240' }, { executable: realCli('claude-code-older') }],
  [{ kind: 'lock-unproved' }, { env: { CLAUDE_CODE_SIMPLE: '1' } }],
  [{ kind: 'lock-unproved', detail: 'no' }, withModule(`on('tool.call', () => ({ deny: 'no' }))`)],
  [{ kind: 'ended' }, { args: '--no-such-flag' }],
  [{ kind: 'halted' }, { halted: AbortSignal.abort() }],
])('nothing is rehearsed: %j', async (obstacle, setUp) => {
  expect(await rehearsed({ ...ALLOWED, ...setUp, deny: [TOUCH], allow: [TOUCH] })).toMatchObject({
    obstacle,
    wasMade: false,
    calls: [{ fate: 'not-rehearsed' }, { fate: 'not-rehearsed' }],
  })
})
