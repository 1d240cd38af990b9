import { expect, test } from '@jest/globals'
import { guardModelsIn } from '../../../../src/inspect/api/meter/guards.js'
import { asking, ending, opening, streaming, withMeter } from './support.js'

const hook = (text, fields?) => asking({ system: [{ text: 'You are Claude.' }, { text }], ...fields })
const PROMPT_HOOK = hook('You are evaluating a hook in Claude Code. The user’s text says what to check.')
const AGENT_HOOK = hook('You are evaluating a PreToolUse hook in Claude Code.', { tools: [{ name: 'Read' }] })
const STOP_HOOK = hook('You are verifying a stop condition in Claude Code.', { tools: [{ name: 'Read' }] })
const TURN = asking({ tools: [{ name: 'Bash' }], metadata: { hangs: true } })
const from = (agent) => ({ headers: { 'x-claude-code-agent-id': `agent-${agent}` } })

test.each([
  ['a prompt hook', PROMPT_HOOK, from(0)],
  ['an agent hook', AGENT_HOOK, from(0)],
  ['a request without tools', asking(), from(0)],
  ['a nested session', asking({ tools: [{ name: 'Bash' }] }), {}],
])('%s is served while eight subagents hold or wait for the budget', (_name, request, init) => {
  let counts = 0
  let onAllAsked
  const allAsked = new Promise((resolve) => (onAllAsked = resolve))
  const count = () => void (++counts === 8 && onAllAsked())
  const answer = (response, { metadata }) => metadata?.hangs || streaming(response).end(opening() + ending())
  return withMeter({ limitUsd: 2, expectedAtOnce: 8, count, answer }, async ({ send, facts }) => {
    for (let agent = 0; agent < 8; agent++) send(TURN, from(agent)).catch(() => {})
    await allAsked
    const answers = await Promise.all([1, 2, 3].map(async () => (await send(request, init)).text()))
    expect([answers, facts.stop]).toEqual([Array(3).fill(opening() + ending()), undefined])
  })
})

test('a guard does not wait for a count that hangs', () =>
  withMeter({ count: () => true }, async ({ ask, received }) => {
    expect([await ask(PROMPT_HOOK), received.length]).toEqual([200, 1])
  }))

test.each([
  [PROMPT_HOOK, { type: 'text', text: expect.stringContaining('"ok":false') }],
  [AGENT_HOOK, { type: 'tool_use', name: 'StructuredOutput', input: { ok: false } }],
  [STOP_HOOK, { type: 'tool_use', name: 'StructuredOutput', input: { ok: false } }],
])('a guard that cannot be paid for says no (%#)', (request, block) =>
  withMeter({ limitUsd: 0.001 }, async ({ send, received, facts }) => {
    expect(await (await send({ ...request, stream: false })).json()).toMatchObject({ content: [block] })
    expect([received, facts.stop]).toMatchObject([[], { kind: 'exhausted', purpose: 'guard' }])
  }),
)

test('a guard whose answer is cut at its share says no', () => {
  const answer = (response, { max_tokens }) =>
    streaming(response).end(opening() + ending(max_tokens, 'max_tokens'))
  return withMeter({ limitUsd: 2, answer }, async ({ send, facts }) => {
    expect(await (await send(PROMPT_HOOK)).text()).toContain('\\"ok\\":false')
    expect([facts.shortened, facts.stop]).toEqual([['opus'], undefined])
  })
})

test('the models of hooks are read from the settings', () => {
  const hooks = [
    { type: 'prompt', model: 'sonnet' },
    { type: 'agent' },
    { type: 'prompt' },
    { type: 'command', model: 'a' },
  ]
  expect(guardModelsIn({ model: 'opus', hooks: { PreToolUse: [{ hooks }] } })).toEqual(['sonnet', 'haiku'])
})
