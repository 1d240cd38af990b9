import { code, didYouMean } from '../../../primitives/phrases.js'
import type { PermissionRule } from '../../../project/permission-rule.js'
import { coversTool } from '../../../project/rule-calls.js'
import { toolPrefixOf } from '../../../project/tools.js'
import { isRecorded } from '../../../transcript/stream/run.js'
import { attemptAt } from '../../facts/calls.js'
import { serversOf } from '../../facts/servers.js'
import { agentsInUse, namesUnder } from '../context/prompt-kinds.js'
import { defineRule, type With } from '../rule.js'

export const requiredCallImpossible = defineRule({
  id: 'completion/required-call-impossible',
  level: 'fail',
  doc: 'The session has none of the tools that a line of `must_call` names, so the prompt is not sent. Most often an MCP server is not declared, or the tool is misspelt or disallowed.',
  needs: ['init'],
  explainedBy: ['mcp/server-down', 'mcp/server-absent'],
  *check(facts) {
    const { init, run, runs, policy } = facts
    const { tools } = init
    if (!tools || !run) return
    for (const required of policy.requiredCalls) {
      const { text, rules } = required
      const attempt = attemptAt(required, run, runs)
      // A recording's `init` may lack a slow server's tools, and its calls outrank it.
      if (attempt && run.calls.tools.get(attempt.call.name)?.lastFailure?.errorKind !== 'unknown-tool')
        continue
      const servers = serversOf(facts).filter(({ name }) =>
        rules.some(({ tool }) => `${tool}__`.startsWith(toolPrefixOf(name))),
      )
      if (isRecorded(run) && !attempt && servers.some(({ status }) => status === 'pending')) continue
      if (rules.some((rule) => tools.some((tool) => coversTool(rule, tool)) || mayBeAnAgents(rule, facts)))
        continue
      yield {
        subject: text,
        callId: attempt?.call.id,
        title: `The required call ${code(text)} cannot be made`,
        cause: 'the session has no such tool',
        fix: `Declare its MCP server, stop disallowing the tool, or correct \`must_call\`.${didYouMean(rules[0]?.tool ?? '', tools)}`,
        relatedSubjects: servers.map(({ name }) => name),
      }
    }
  },
})

/** A subagent can have tools and servers that `init` does not list. */
function mayBeAnAgents(rule: PermissionRule, { repo, init, run }: With<'init'>): boolean {
  const isMcp = rule.tool.startsWith('mcp__')
  if (!init.tools?.some((tool) => coversTool({ tool: 'Agent' }, tool))) return false
  return (
    Boolean(run?.hasGivenAgents) ||
    agentsInUse(repo?.componentSets.flatMap(({ prompts }) => prompts) ?? []).some((agent) =>
      isMcp
        ? agent.frontmatter.has('mcpServers')
        : namesUnder(agent, 'tools').some((tool) => coversTool(rule, tool)),
    )
  )
}
