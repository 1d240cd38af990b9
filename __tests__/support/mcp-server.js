// A stdio MCP server with one tool, `ping`. The first argument picks how it misbehaves.
import readline from 'node:readline'

const [mode = 'ok', argument] = process.argv.slice(2)
if (mode === 'crash') {
  console.error('FATAL: DATABASE_URL is not set')
  process.exit(3)
}
if (mode === 'leak') {
  console.error(`cannot reach ${process.env.DSN}`)
  process.exit(3)
}
const tool = (name) => ({ name, description: `The ${name} tool`, inputSchema: { type: 'object' } })

for await (const line of readline.createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  const reply = (fields) => console.log(JSON.stringify({ jsonrpc: '2.0', id, ...fields }))
  if (id === undefined || mode === 'hang') continue
  if (method === 'initialize') {
    if (mode === 'slow') await new Promise((resolve) => setTimeout(resolve, Number(argument)))
    reply({
      result: {
        protocolVersion: params.protocolVersion,
        capabilities: { tools: {} },
        instructions: mode === 'instructs' ? 'x'.repeat(Number(argument)) : undefined,
        serverInfo: { name: 'stand-in', version: '1' },
      },
    })
  } else if (method === 'tools/list' && mode === 'list-error')
    reply({ error: { code: -32603, message: 'database not migrated' } })
  else if (method === 'tools/list')
    reply({
      result: {
        tools:
          mode === 'no-tools'
            ? []
            : [
                tool('ping'),
                ...(mode === 'extra' ? [tool(argument)] : []),
                ...(mode === 'listed' ? JSON.parse(argument) : []),
              ],
      },
    })
  else if (method === 'tools/call' && mode === 'dies-in-call') process.exit(1)
  else if (method === 'tools/call') reply({ result: { content: [{ type: 'text', text: 'pong' }] } })
  else reply({ error: { code: -32601, message: 'no such method' } })
}
