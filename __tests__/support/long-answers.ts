// Steps under a hard budget, and an API whose answers are as long as they are allowed to be.
import { startScriptedApi } from '../../src/inspect/api/scripted.js'
import { runStep } from './job.js'
import { agent, ALLOW } from './parts.js'

export const capped = (max_cost_usd, { inputs, ...spec } = {}) => ({
  ...spec,
  inputs: { hard_budget: true, max_cost_usd, claude_args: ALLOW, ...inputs },
})
const toolUse = ({ tool, input }, index = 0) => ({
  type: 'tool_use',
  id: `toolu_${index}`,
  name: tool,
  input,
})
export const DONE = [{ type: 'text', text: 'done' }]

/** Runs a step against an API that keeps to `max_tokens`. `wanted` gives each answer's content and length. */
export async function withLongAnswers(spec, wanted, run = runStep) {
  let billed = 0
  const api = await startScriptedApi((body) => {
    const [content, tokens] = wanted(JSON.stringify(body.messages))
    const output_tokens = Math.min(tokens, body.max_tokens)
    billed += 0.004 + output_tokens * 20e-6
    const cut = output_tokens < tokens && { content: DONE, stopReason: 'max_tokens' }
    return { content, usage: { input_tokens: 1000, output_tokens }, ...cut }
  })
  const step = await run({ ...spec, env: { ANTHROPIC_BASE_URL: api.url } }).finally(api.close)
  return { ...step, billed }
}

export const withAgents =
  (count, tokens, tokensAfterCut = 100) =>
  (messages) => {
    if (messages.includes('Split up')) {
      const calls = Array.from({ length: count }, (_, index) => toolUse(agent('Part', 'CHILD'), index))
      return [messages.includes('tool_result') ? DONE : calls, 100]
    }
    return [DONE, messages.includes('"assistant"') ? tokensAfterCut : tokens]
  }
export const SPLIT = { inputs: { prompt: 'Split up' } }
