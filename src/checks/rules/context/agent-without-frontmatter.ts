import { defineRule } from '../rule.js'
import { projectAgents } from './agent-incomplete.js'
import { labelOf } from './prompt-kinds.js'

export const agentWithoutFrontmatter = defineRule({
  id: 'context/agent-without-frontmatter',
  level: 'warn',
  doc: 'A file in `.claude/agents` has no frontmatter, so it does not load as an agent. That is fine for a document; a README is not reported.',
  needs: ['repo'],
  supersededBy: ['context/frontmatter', 'context/encoding'],
  *check({ repo }) {
    for (const agent of projectAgents(repo)) {
      if (agent.frontmatter.shape !== 'none' || agent.steps.length > 1) continue
      const fix =
        'If it is meant as an agent, start it with frontmatter that has a `name` and a `description`.'
      yield {
        subject: agent.name,
        title: `${labelOf(agent)} does not load`,
        cause: 'it has no frontmatter',
        fix,
        at: { file: agent.file },
      }
    }
  },
})
