import { groupBy } from '../../../primitives/groups.js'
import { code } from '../../../primitives/phrases.js'
import { lossOf, requiredLinesOf } from '../../facts/calls.js'
import { defineRule } from '../rule.js'

export const callsFailed = defineRule({
  id: 'mcp/calls-failed',
  level: 'warn',
  doc: 'Every call to an MCP tool failed, so the run went on without it. The finding quotes the last error. Where several tools of a server were called and none worked, it names the server.',
  needs: ['prompted'],
  explainedBy: ['completion/required-call'],
  *check({ prompted: run }) {
    const called = [...run.calls.tools].filter(
      ([, { lastFailure: last }]) =>
        !last || (last.errorKind !== 'unknown-tool' && !run.denials.has(last.call.id)),
    )
    for (const [server, tools] of groupBy(called, ([tool]) => tool.split('__')[1] ?? '')) {
      const failing = tools.filter(([tool, { hasSucceeded }]) => !hasSucceeded && !run.lostTools.has(tool))
      if (lossOf(server, run)) continue
      const isWholeServer = failing.length > 1 && failing.length === tools.length
      for (const [tool, { lastFailure, failures }] of isWholeServer ? failing.slice(-1) : failing) {
        const whole = isWholeServer ? `Every call to MCP server ${code(server)}` : undefined
        yield {
          subject: isWholeServer ? server : tool,
          callId: lastFailure?.call.id,
          title: `${whole ?? `${failures > 1 ? 'Every' : 'The only'} call to ${code(tool)}`} failed`,
          cause: lastFailure?.error,
          fix: 'Check the server’s token and its log. If the run cannot do without the tool, add it to `must_call`.',
          relatedSubjects: requiredLinesOf(tool, run.calls),
        }
      }
    }
  },
})
