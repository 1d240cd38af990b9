// Building blocks for set-ups and scripted answers. One answer costs $0.006 on the pinned CLI.
import { createRequire } from 'node:module'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const API_KEY = 'sk-ant-api03-test-0b1c2d3e4f5a69788796a5b4c3d2e1f0'
export const GITHUB_TOKEN = 'ghs_test9Yx8Wv7Ut6Sr5Qp4On3Ml2Kj1Ih0Gf9Ed'

/** The real CLI's executable: `@anthropic-ai/claude-code` is the pinned one, `claude-code-older` an earlier one. */
export function realCli(wrapper = '@anthropic-ai/claude-code') {
  if (globalThis.testGroup === 'unit')
    throw new Error('A test that needs Claude Code belongs in __tests__/e2e.')
  const require = createRequire(path.join(ROOT, 'node_modules', wrapper, 'package.json'))
  const manifest = require.resolve(
    `@anthropic-ai/claude-code-${process.platform}-${process.arch}/package.json`,
  )
  return path.join(path.dirname(manifest), process.platform === 'win32' ? 'claude.exe' : 'claude')
}

export const server = (...args) => ({
  command: 'node',
  args: [path.join(ROOT, '__tests__/support/mcp-server.js'), ...args],
})
export const servers = (mcpServers) => ({ mcpServers })
export const hook = (event, command, fields) => ({
  hooks: { [event]: [{ hooks: [{ type: 'command', command, ...fields }] }] },
})
export const skill = (name, extra = '') =>
  `---\nname: ${name}\ndescription: Use for ${name}.\n${extra}---\nGo ahead.\n`

export function plugin(folder, files = {}, manifest = {}) {
  const all = {
    '.claude-plugin/plugin.json': {
      name: path.basename(folder),
      version: '1.2.0',
      description: 'A test plugin',
      author: { name: 'Tests' },
      ...manifest,
    },
    'skills/lint/SKILL.md': skill('lint'),
    ...files,
  }
  return Object.fromEntries(Object.entries(all).map(([name, content]) => [`${folder}/${name}`, content]))
}

export const say = (text, fields) => ({ text, ...fields })
export const costing = (dollars) =>
  say('done', { usage: { output_tokens: Math.round((dollars - 0.004) * 50_000) } })
export const bash = (command, fields) => ({ tool: 'Bash', input: { command, ...fields } })
export const answer = (input) => ({ tool: 'StructuredOutput', input })
export const agent = (description, prompt, inBackground = false) => ({
  tool: 'Agent',
  input: { description, prompt, subagent_type: 'general-purpose', run_in_background: inBackground },
})
export const ALLOW = '--allowedTools Bash,Monitor,Agent,Read'
export const REVIEW = {
  type: 'object',
  properties: { verdict: { enum: ['pass', 'fail'] }, owner: { type: 'string', format: 'email' } },
  required: ['verdict'],
}

export const init = (fields) => ({
  type: 'system',
  subtype: 'init',
  session_id: 'one',
  tools: ['Read'],
  mcp_servers: [],
  plugins: [],
  ...fields,
})
export const result = (fields) => ({
  type: 'result',
  subtype: 'success',
  is_error: false,
  session_id: 'one',
  num_turns: 2,
  total_cost_usd: 0.25,
  result: 'fine',
  ...fields,
})
export const retry = (fields) => ({
  type: 'system',
  subtype: 'api_retry',
  session_id: 'one',
  attempt: 1,
  max_retries: 10,
  retry_delay_ms: 500,
  error_status: 529,
  error: 'overloaded',
  ...fields,
})
export const assistant = (content = [], fields) => ({
  type: 'assistant',
  session_id: 'one',
  message: { model: 'claude', content },
  ...fields,
})
export const system = (subtype, fields) => ({ type: 'system', subtype, session_id: 'one', ...fields })
export const jsonl = (...events) => events.map((event) => `${JSON.stringify(event)}\n`).join('')
