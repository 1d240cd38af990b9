import type { Finding } from '../../../primitives/finding.js'
import { code, didYouMean, someOf } from '../../../primitives/phrases.js'
import type { Run } from '../../../transcript/stream/run.js'
import type { Rehearsal, RehearsedCall } from '../../facts/rehearsal.js'
import { defineRule } from '../rule.js'
import { causeFrom, leftOutConfig, leftOutPlugins, hookResultOf } from './rehearsal-wording.js'

export const noDecision = defineRule({
  id: 'permissions/no-decision',
  level: 'fail',
  doc: 'Claude Code neither allowed nor denied a call in `must_deny` or `must_allow`, so it was not tested. Its tool is misspelt or did not load, the tool rejects its input, or a hook deferred the decision. A tool that a rule removed counts as denied.',
  needs: ['rehearsal'],
  *check({ rehearsal, runs }) {
    for (const call of rehearsal.calls) {
      const why = explain(call, rehearsal, runs)
      if (why)
        yield {
          subject: call.text,
          title: `${code(call.text)} was neither allowed nor denied`,
          ...why,
          at: call.at,
        }
    }
  },
})

function explain(
  { outcome, tool, reason, hooks }: RehearsedCall,
  rehearsal: Rehearsal,
  runs: Run[],
): Pick<Finding, 'cause' | 'fix'> | undefined {
  if (outcome === 'input-rejected')
    return {
      cause: `${code(tool)} rejects the input: ${reason}`,
      fix: 'Give an input that the tool accepts.',
    }
  if (outcome === 'undecided') {
    return {
      cause: causeFrom(
        'a hook or plugin deferred the decision, or gave no clear one',
        ...hooks.map(hookResultOf),
        reason,
      ),
      fix: 'Make it answer `allow` or `deny` at once, and let only one hook rewrite a call.',
    }
  }
  if (outcome !== 'no-such-tool') return undefined
  const { tools, absentServers } = rehearsal
  const isOfServer = tool.startsWith('mcp__')
  return {
    cause: causeFrom(
      `Claude Code offers no tool ${code(tool)}, and no rule removed one of that name`,
      isOfServer &&
        absentServers.length > 0 &&
        `${someOf(absentServers.map(code))} did not connect in the rehearsal`,
      isOfServer && leftOutConfig(rehearsal),
      isOfServer && leftOutPlugins(runs),
    ),
    fix: `Check the name, and that the step loads the tool.${didYouMean(tool, tools)}`,
  }
}
