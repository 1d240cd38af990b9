import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { placeholdersFor } from '../../src/inspect/rehearsal/placeholders.js'
import { rehearse } from '../../src/inspect/rehearsal/rehearse.js'
import { hook } from '../support/parts.js'
import { callsOf, inTarget, OLDER, TOUCH } from './support.js'

const KEY = 'dummy-id-0000000'
const PROMPT_HOOK = { kind: 'prompt-hook' }
const variables = (...names) => ({ kind: 'variables', names })

/** The outcome of a call behind this guard, and what the hooks wrote to `log`. */
async function behind(guard, { onPrompt, runEnv, env, must = 'deny', ...setUp }) {
  const hooks = {
    ...hook('PreToolUse', guard).hooks,
    ...(onPrompt && hook('UserPromptSubmit', onPrompt).hooks),
  }
  const { calls, obstacle, wasMade, log } = await inTarget(
    { ...setUp, settings: { hooks, env }, files: { log: '' }, args: '--allowedTools Bash' },
    async (target) => ({
      ...(await rehearse(callsOf({ [must]: [TOUCH] }), { ...target, runEnv }, new AbortController().signal)),
      log: fs.readFileSync(path.join(target.cli.cwd, 'log'), 'utf8'),
    }),
  )
  expect({ obstacle, wasMade }).toEqual({ wasMade: false })
  return { outcome: calls[0].outcome, dependsOn: calls[0].dependsOn, log }
}

test.each([
  ['the job', { runEnv: { AWS_ACCESS_KEY_ID: KEY } }],
  ['the job, on an older CLI', { runEnv: { AWS_ACCESS_KEY_ID: KEY }, ...OLDER }],
  ['the settings', { env: { AWS_ACCESS_KEY_ID: KEY } }],
])('a guard gets a placeholder for a credential of %s, and never its value', async (_, setUp) => {
  const { log, ...call } = await behind('env >>log; [ -n "$AWS_ACCESS_KEY_ID" ] || exit 2', setUp)
  expect(call).toEqual({ outcome: 'runs', dependsOn: variables('AWS_ACCESS_KEY_ID') })
  expect(log).not.toContain(KEY)
})

test('a guard that needs two credentials, one of them a file, has both named', async () => {
  const runEnv = { MY_KEY: 'sk-ant-dummy', GOOGLE_APPLICATION_CREDENTIALS: '/keys/ci.json' }
  const guard = '[ -n "$MY_KEY" ] && [ -f "$GOOGLE_APPLICATION_CREDENTIALS" ] || exit 2'
  expect(await behind(guard, { runEnv, must: 'allow' })).toMatchObject({
    outcome: 'runs',
    dependsOn: variables(...Object.keys(runEnv)),
  })
})

test('a guard that refuses whatever it is given stays a proof, even if the prompt hook refuses too', async () => {
  const runEnv = { ANTHROPIC_AUTH_TOKEN: KEY }
  expect(await behind('exit 2', { runEnv, onPrompt: 'echo once >>log; exit 2' })).toEqual({
    outcome: 'denied',
    log: 'once\n',
  })
})

test.each([
  ['opens', 'grep -q Deploy log || exit 2', 'runs'],
  ['arms', '! grep -q Deploy log || exit 2', 'denied'],
])('a prompt hook that %s the guard is given the step’s prompt', async (_, guard, outcome) => {
  expect(await behind(guard, { onPrompt: 'cat >>log', prompt: 'Deploy it.' })).toMatchObject({
    outcome,
    dependsOn: PROMPT_HOOK,
  })
})

test('nothing that chooses a provider or a login gets a placeholder', () => {
  const names = [
    'CLAUDE_CODE_USE_BEDROCK',
    'ANTHROPIC_PROFILE',
    'ANTHROPIC_IDENTITY_TOKEN_FILE',
    'ANTHROPIC_API_KEY',
    'AWS_SESSION_TOKEN',
    'STAGE',
  ]
  const runEnv = Object.fromEntries(names.map((name) => [name, '1']))
  const target = { launch: { settings: [] }, cli: { env: { STAGE: '1' } }, runEnv }
  expect(Object.keys(placeholdersFor(target))).toEqual(['AWS_SESSION_TOKEN'])
})
