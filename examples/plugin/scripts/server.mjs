// An MCP server on stdio with one tool.
import { spawnSync } from 'node:child_process'
import { createInterface } from 'node:readline'

const latestTag = () =>
  spawnSync('git', ['describe', '--tags', '--abbrev=0'], { encoding: 'utf8' }).stdout?.trim()

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'releases', version: '1.0.0' },
  }),
  'tools/list': () => ({
    tools: [{ name: 'latest_release', description: 'The newest git tag', inputSchema: { type: 'object' } }],
  }),
  'tools/call': () => ({ content: [{ type: 'text', text: latestTag() || 'There is no release yet.' }] }),
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  const reply =
    method in METHODS
      ? { result: METHODS[method](params) }
      : { error: { code: -32601, message: 'Unknown method' } }
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }))
}
