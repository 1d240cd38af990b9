import { code, didYouMean } from '../../../primitives/phrases.js'
import { requiredLinesOf } from '../../facts/calls.js'
import { defineRule } from '../rule.js'

export const unknownTool = defineRule({
  id: 'completion/unknown-tool',
  level: 'warn',
  doc: 'The model called a tool that the session does not have. Most often the prompt or a skill names an MCP tool whose server is not declared.',
  needs: ['prompted'],
  explainedBy: ['completion/required-call-impossible', 'mcp/server-down'],
  *check({ prompted: { calls, init } }) {
    for (const [subject, { lastFailure, endsWithFailure }] of calls.tools) {
      if (!endsWithFailure || lastFailure?.errorKind !== 'unknown-tool') continue
      const lines = requiredLinesOf(subject, calls)
      yield {
        subject,
        callId: lastFailure.call.id,
        title: `The model called ${code(subject)}, which does not exist`,
        cause: lastFailure.error,
        fix: `Declare its MCP server and do not disallow it, or take its name out of the prompt.${didYouMean(subject, init?.tools ?? [])}`,
        relatedSubjects: [...lines, subject.split('__')[1] ?? ''],
      }
    }
  },
})
