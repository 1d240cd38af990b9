import { PINNED_CLI_VERSION } from '../../../primitives/product.js'
import type { Unanswered } from '../../facts/load.js'
import { defineRule } from '../rule.js'
import { FULL_DISK } from './full-disk.js'

// prettier-ignore
const ANSWERS: Record<Unanswered, string> = {
  validation: 'validate plugins (`plugin validate --json`)',
  plugins: 'list the plugins that it loaded, with their errors (`plugin list --json`)',
servers: 'say why an MCP server failed (`mcp_status`)',
  settings: 'say which settings it ignores (`get_settings`)',
  log: 'log what it could not load (`--debug-file`)',
  cost: 'report its cost while it runs (`get_usage`)',
}

export const partlyChecked = defineRule({
  id: 'setup/partly-checked',
  level: 'warn',
  doc: 'This version of Claude Code cannot answer one of the checks, which the finding names. Use the default `claude_version`. A full disk has the same effect, and is named as such.',
  needs: ['unanswered', 'init'],
  *check({ unanswered, init, isDiskFull }) {
    if (unanswered.length === 0) return
    const left = unanswered.map((name) => ANSWERS[name]).join(', or ')
    if (isDiskFull)
      return yield { ...FULL_DISK, cause: `some checks were not made, as Claude Code did not ${left}` }
    yield {
      title: `Claude Code ${init.cliVersion ?? 'of this version'} cannot make every check`,
      cause: `it did not ${left}`,
      fix: `Use ${PINNED_CLI_VERSION}, the default \`claude_version\`, or a later one.`,
    }
  },
})
