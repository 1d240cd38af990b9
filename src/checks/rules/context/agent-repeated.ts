import { groupBy } from '../../../primitives/groups.js'
import { code } from '../../../primitives/phrases.js'
import type { PromptFile } from '../../../project/prompt-files.js'
import { defineRulePair } from '../rule-pair.js'
import { isInPlace } from './prompt-kinds.js'

export const agentRepeated = defineRulePair({
  name: 'agent-repeated',
  projectGate: 'context',
  level: 'broken',
  doc: 'Two agents have the same `name`, and the CLI silently drops one of them.',
  needs: [],
  *check({ prompts, plugin, listedKinds }) {
    const agents = prompts.filter(
      (each) =>
        each.kind === 'agent' &&
        isInPlace(each) &&
        each.frontmatter.has('name') &&
        each.frontmatter.has('description'),
    )
    // A plugin's agent has its subfolder in its name.
    const keyOf = (agent: PromptFile): string =>
      [...(plugin ? agent.steps.slice(0, -1) : []), agent.name].join(':')
    for (const [subject, [first, ...others]] of groupBy(listedKinds.includes('agent') ? [] : agents, keyOf)) {
      for (const { file, frontmatter } of others) {
        const cause = `${code(first?.file ?? '')} has the same name, and only one of them loads`
        yield {
          subject,
          title: `Agent ${code(subject)} is declared twice`,
          cause,
          fix: 'Rename one of them.',
          at: { file, line: frontmatter.lineOf('name') },
        }
      }
    }
  },
})
