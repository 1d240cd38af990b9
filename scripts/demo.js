// Runs the bundled Action with the real CLI against a scripted API on loopback. It needs no key.
import { runStep } from '../__tests__/support/job.js'
import { bash, say, server, servers } from '../__tests__/support/parts.js'
import { terminalLines } from '../src/render/terminal.ts'

const SCENES = [
  { title: 'A healthy run', db: server(), expected: 'success' },
  { title: 'The same run with a dead MCP server', db: server('crash'), expected: 'failure' },
]

for (const { title, db, expected } of SCENES) {
  const { report, requests, log } = await runStep({
    files: { '.mcp.json': servers({ db }) },
    inputs: { max_cost_usd: 1, claude_args: '--allowedTools Bash' },
    api: [bash('ls'), say('The change looks fine.')],
  })
  console.log(`\n== ${title}\n`)
  console.log(report ? terminalLines(report, { hasColour: process.stdout.isTTY }).join('\n') : log)
  console.log(`Model requests: ${requests.length}`)
  if (report?.conclusion !== expected) process.exitCode = 1
}
