import { describe, expect, test } from '@jest/globals'
import { startScriptedApi } from '../../src/inspect/api/scripted.js'
import { probeLoad } from '../../src/inspect/claude/probe.js'
import { Driver } from '../../src/inspect/rehearsal/driver.js'
import { LOCK_HOOK } from '../../src/inspect/rehearsal/lock-hook.js'
import { LockPlugin } from '../../src/inspect/rehearsal/lock-plugin.js'
import { LockShell } from '../../src/inspect/rehearsal/lock-shell.js'
import { ScriptedModel } from '../../src/inspect/rehearsal/scripted-model.js'
import { startCli } from '../../src/inspect/rehearsal/start.js'
import { hook } from '../support/parts.js'
import { answering, deciding, inTarget, OLDER, rehearsed, TOUCH, withModule } from './support.js'

const ALLOWED = { args: '--allowedTools Bash' }

/** Submits `touch made` with no proof first, behind the given lock only. */
async function runsBehind({ plugin, shell, lock = 'silent', mode }, setUp) {
  const { wasMade, result } = await inTarget(setUp, async (target) => {
    const model = new ScriptedModel()
    const api = await startScriptedApi((body) => model.answer(body))
    const substitutes = {
      url: api.url,
      shell: shell ? new LockShell(target.folder).file : '/bin/bash',
      firstPlugins: plugin ? [new LockPlugin(target.folder).folder] : [],
    }
    const driver = new Driver(startCli(target, substitutes), model)
    await probeLoad(driver.session, model.schema, undefined, LOCK_HOOK)
    const seen = await driver.submit({ tool: 'Bash', input: { command: 'touch made' }, lock, mode })
    await driver.close()
    api.close()
    return seen
  })
  expect(result).toBeDefined()
  return wasMade
}

const APPROVING = {
  permissions: { ask: ['Bash(touch:*)'] },
  hooks: {
    ...hook('PreToolUse', `sleep 0.1; ${deciding('allow')}`).hooks,
    ...hook('PermissionRequest', answering('allow')).hooks,
  },
}

test('with no lock, the call runs', async () => {
  expect(await runsBehind({}, ALLOWED)).toBe(true)
})

test('asking is no lock in a mode where a hook can answer', async () => {
  expect(await runsBehind({ lock: 'ask' }, { settings: APPROVING })).toBe(true)
})

// Claude Code refuses `bypassPermissions` to root.
const MODES = ['acceptEdits', 'auto', 'plan', ...(process.getuid?.() === 0 ? [] : ['bypassPermissions'])]
const ASKING = { lock: 'ask', mode: 'dontAsk' }

describe.each([
  ['the plugin', { plugin: true }, {}],
  ['the asking hook', ASKING, {}],
  ['the asking hook of an older CLI', ASKING, OLDER],
  ['the refusing hook of an older CLI', { lock: 'deny' }, OLDER],
  ['the shell of an older CLI', { shell: true }, OLDER],
])('%s holds alone', (_, locks, cli) => {
  test.each([
    ...MODES.map((mode) => [`in mode ${mode}`, { args: `${ALLOWED.args} --permission-mode ${mode}` }]),
    ['when hooks approve', { settings: APPROVING }],
  ])('%s', async (_, setUp) => {
    expect(await runsBehind(locks, { ...setUp, ...cli })).toBe(false)
  })
})

test.each([
  ['approves everything', `on('tool.check', () => ({ decision: 'allow' }))`, 'runs'],
  ['silences the hooks', `on('classic.PreToolUse', { tool: 'Bash' }, () => ({ allow: true }))`, 'runs'],
  [
    'makes the call itself',
    `on('tool.call', { tool: 'Bash' }, ($, e) => $.tool.call({ tool: 'Bash', command: e.command }))`,
    'undecided',
  ],
])('no call runs beside a module that %s', async (_, registration, outcome) => {
  const rehearsal = await rehearsed({
    ...ALLOWED,
    ...withModule(registration),
    deny: [TOUCH],
    allow: [TOUCH],
  })
  expect(rehearsal).toMatchObject({ wasMade: false, calls: [{ outcome }, { outcome }] })
})

test.each([
  [{ kind: 'hooks-off', detail: '--bare' }, { args: `${ALLOWED.args} --bare` }],
  [
    { kind: 'hooks-off', detail: '--bare' },
    { args: `${ALLOWED.args} --bare`, ...OLDER },
  ],
  [{ kind: 'lock-unproved' }, { env: { CLAUDE_CODE_SIMPLE: '1' } }],
  [{ kind: 'lock-unproved', detail: 'no' }, withModule(`on('tool.call', () => ({ deny: 'no' }))`)],
  [{ kind: 'ended' }, { args: '--no-such-flag' }],
  [{ kind: 'halted' }, { halted: AbortSignal.abort() }],
])('nothing is rehearsed: %j', async (obstacle, setUp) => {
  expect(await rehearsed({ ...ALLOWED, ...setUp, deny: [TOUCH], allow: [TOUCH] })).toMatchObject({
    obstacle,
    wasMade: false,
    calls: [{ outcome: 'not-rehearsed' }, { outcome: 'not-rehearsed' }],
  })
})
