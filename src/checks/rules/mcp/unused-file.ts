import { defineRule } from '../rule.js'
import { misplacedServers } from './misplaced-server.js'

export const unusedServerFile = defineRule({
  id: 'mcp/unused-file',
  level: 'warn',
  doc: 'A server is declared in `.claude/mcp.json`, which the CLI reads only when `--mcp-config` names it. This step does not.',
  needs: ['repo', 'servers'],
  check: (facts) => misplacedServers(facts, false),
})
