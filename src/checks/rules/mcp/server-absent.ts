import { defineRule } from '../rule.js'
import { OR_OPTIONAL, serversDown } from './down.js'

export const serverAbsent = defineRule({
  id: 'mcp/server-absent',
  level: 'fail',
  doc: 'A server is declared, and the CLI skipped its entry. A remote server needs `type`. A server that the settings or `--strict-mcp-config` switch off is not reported, nor is a plugin’s server that has the same command as another.',
  needs: ['init'],
  supersededBy: ['plugins/invalid-file', 'plugins/load-error'],
  *check(facts) {
    for (const [finding, { status }] of serversDown(facts, 'needed'))
      if (status === 'absent') yield { ...finding, fix: `${finding.fix} ${OR_OPTIONAL}` }
  },
})
