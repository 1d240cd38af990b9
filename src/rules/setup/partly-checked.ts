import { PINNED_CLI_VERSION } from '../../base/product.js'
import type { Unanswered } from '../../facts/load.js'
import { defineRule } from '../rule.js'

// prettier-ignore
const ANSWERS: Record<Unanswered, string> = {
  validation: 'validate plugins (`plugin validate --json`)',
  servers: 'say why an MCP server failed (`mcp_status`)',
  settings: 'say which settings it ignores (`get_settings`)',
  log: 'log what it could not load (`--debug-file`)',
  cost: 'report its cost while it runs (`get_usage`)',
}

export const partlyChecked = defineRule({
  id: 'setup/partly-checked',
  level: 'warn',
  doc: 'This version of Claude Code cannot answer one of the checks, which the finding names. Use the default `claude_version`.',
  needs: ['unanswered', 'init'],
  *check({ unanswered, init }) {
    if (unanswered.length === 0) return
    yield {
      title: `Claude Code ${init.cliVersion ?? 'of this version'} cannot make every check`,
      cause: `it did not ${unanswered.map((name) => ANSWERS[name]).join(', or ')}`,
      fix: `Use ${PINNED_CLI_VERSION}, the default \`claude_version\`, or a later one.`,
    }
  },
})
