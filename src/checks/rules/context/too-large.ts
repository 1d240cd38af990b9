import { code, grouped } from '../../../primitives/phrases.js'
import { tokensOf } from '../../facts/load.js'
import { defineRule } from '../rule.js'

export const contextTooLarge = defineRule({
  id: 'context/too-large',
  level: 'fail',
  doc: 'Memory files, skills, agents and MCP tools add more than `max_context_tokens` to every request. The finding names the largest parts. It also fails if the CLI does not report the size.',
  needs: ['repo'],
  *check({ contextParts, policy: { maxContextTokens: limit } }) {
    if (limit === undefined) return
    if (!contextParts)
      return yield {
        title: 'The size of the context is unknown',
        fix: 'Use the default `claude_version`, or remove `max_context_tokens`.',
      }
    if (tokensOf(contextParts) <= limit) return
    const largest = contextParts
      .slice(0, 5)
      .map(({ kind, name, tokens }) => `${kind} ${code(name)} (${grouped(tokens)})`)
    yield {
      title: `The context of ${grouped(tokensOf(contextParts))} tokens is over the limit of ${grouped(limit)}`,
      cause: `the largest parts are ${largest.join(', ')}`,
      fix: 'Shorten them, move detail into a skill, which loads on demand, or raise `max_context_tokens`.',
    }
  },
})
