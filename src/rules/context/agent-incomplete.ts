import { code } from '../../base/phrases.js'
import type { Repo } from '../../repo/owner.js'
import type { PromptFile } from '../../repo/prompt-files.js'
import { defineRule } from '../rule.js'
import { isInPlace, isSetAside, labelOf } from './prompt-kinds.js'

const AGENT_KEYS = ['name', 'description', 'tools', 'model']

export const agentIncomplete = defineRule({
  id: 'context/agent-incomplete',
  level: 'broken',
  doc: 'A project’s agent loads only with a `name` and a `description` in its frontmatter, and with no `:` in the name. A plugin’s agent needs neither.',
  needs: ['repo'],
  supersededBy: ['context/frontmatter', 'context/frontmatter-unread'],
  *check({ repo, offered }) {
    for (const agent of projectAgents(repo)) {
      const { file, frontmatter } = agent
      const subject = agent.name
      if (
        !frontmatter.keys.some((key) => AGENT_KEYS.includes(key.toLowerCase())) ||
        offered?.agents?.includes(subject)
      )
        continue
      const missing = ['name', 'description'].filter(
        (key) => !frontmatter.has(key) || frontmatter.valueOf(key) === null,
      )
      const [title, at] = [`${labelOf(agent)} does not load`, { file, line: 1 }]
      if (missing.length > 0)
        yield {
          subject,
          title,
          cause: `it has no ${missing.map(code).join(' or ')}`,
          fix: 'Add that to its frontmatter.',
          at,
        }
      else if (subject.includes(':'))
        yield {
          subject,
          title,
          cause: 'its `name` holds a colon',
          fix: 'Use letters, digits and hyphens.',
          at,
        }
    }
  },
})

export function projectAgents({ owners }: Repo): PromptFile[] {
  const prompts = owners.flatMap((owner) => (owner.plugin ? [] : owner.prompts))
  return prompts.filter((prompt) => prompt.kind === 'agent' && isInPlace(prompt) && !isSetAside(prompt))
}
