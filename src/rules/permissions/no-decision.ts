import type { Finding } from '../../base/finding.js'
import { code, didYouMean, someOf } from '../../base/phrases.js'
import type { Rehearsal, RehearsedCall } from '../../facts/rehearsal.js'
import type { Run } from '../../stream/run.js'
import { defineRule } from '../rule.js'
import { causeFrom, leftOutConfig, leftOutPlugins, silenceOf } from './rehearsal-wording.js'

export const noDecision = defineRule({
  id: 'permissions/no-decision',
  level: 'fail',
  doc: 'A rehearsed call got no decision, and so proves nothing. Its tool is misspelt or did not load, the tool rejects its input, or a hook put the decision off. A tool that a rule removed counts as denied.',
  needs: ['rehearsal'],
  *check({ rehearsal, runs }) {
    for (const call of rehearsal.calls) {
      const why = explain(call, rehearsal, runs)
      if (why) yield { subject: call.text, title: `${code(call.text)} proves nothing`, ...why, at: call.at }
    }
  },
})

function explain(
  { fate, tool, reason, hooks }: RehearsedCall,
  rehearsal: Rehearsal,
  runs: Run[],
): Pick<Finding, 'cause' | 'fix'> | undefined {
  if (fate === 'input-rejected')
    return {
      cause: `${code(tool)} rejects the input: ${reason}`,
      fix: 'Give an input that the tool accepts.',
    }
  if (fate === 'undecided') {
    return {
      cause: causeFrom(
        'a hook or plugin came between the call and its decision',
        ...hooks.map(silenceOf),
        reason,
      ),
      fix: 'Have it answer `allow` or `deny` from the call alone.',
    }
  }
  if (fate !== 'no-such-tool') return undefined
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
