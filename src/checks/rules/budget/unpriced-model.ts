import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

export const unpricedModel = defineRule({
  id: 'budget/unpriced-model',
  level: 'fail',
  doc: 'Claude Code has no price for a model, so the hard budget refused to call it. Use a name that the CLI knows, or a newer `claude_version`.',
  needs: ['meter'],
  *check({ meter: { stop } }) {
    if (stop?.kind !== 'unpriced') return
    yield {
      subject: stop.model,
      title: `\`hard_budget\` has no price for ${code(stop.model)}`,
      cause: stop.failure
        ? `looking up the price in Claude Code failed: ${stop.failure}`
        : 'Claude Code does not know the model, so the request was not sent and the run was stopped',
      fix: stop.failure
        ? 'Use the default `claude_version`, and no `path_to_claude_code_executable`.'
        : 'Check the model’s name, use a newer `claude_version`, or remove `hard_budget`.',
    }
  },
})
