import { code, didYouMean } from '../../../primitives/phrases.js'
import { isManual, type PromptFile } from '../../../project/prompt-files.js'
import { defineRulePair } from '../rule-pair.js'
import { agentsInUse, isInPlace, labelOf, namesUnder } from './prompt-kinds.js'

export const agentSkillUnknown = defineRulePair({
  name: 'agent-skill-unknown',
  projectGate: 'context',
  level: 'warn',
  doc: 'An agent’s `skills` names a skill that does not exist, or that has `disable-model-invocation: true`. The agent starts without it. The skill may exist only in someone’s `~/.claude`.',
  needs: ['offered'],
  supersededBy: ['frontmatter', 'frontmatter-unread', 'encoding'],
  *check({ prompts }, { offered, repo }) {
    const agents = agentsInUse(prompts).filter(({ frontmatter }) => frontmatter.has('skills'))
    if (agents.length === 0) return
    // A skill that is declared but does not load is reported by another rule.
    const declared = repo.componentSets
      .flatMap((components) => components.prompts)
      .filter(({ kind }) => kind === 'skill' || kind === 'command')
    const commands = offered.commands.flatMap(({ name, aliases }) => [name, ...aliases])
    const known = [...commands.map(shortName), ...declared.flatMap(namesOf)]
    for (const agent of agents) {
      for (const name of new Set(namesUnder(agent, 'skills'))) {
        // Another plugin may be installed where the agent is used.
        if (
          name.includes(':') &&
          !repo.componentSets.some(({ plugin }) => name.startsWith(`${plugin?.name}:`))
        )
          continue
        const same = declared.filter((skill) => isInPlace(skill) && namesOf(skill).includes(shortName(name)))
        const isForPeople = same.length > 0 && same.every(isManual)
        if (known.includes(shortName(name)) && !isForPeople) continue
        yield {
          subject: agent.name,
          detail: name,
          title: `${labelOf(agent)} starts without the skill ${code(name)}`,
          cause: isForPeople
            ? 'that skill has `disable-model-invocation: true`, so only people may call it'
            : 'there is no such skill',
          fix: isForPeople
            ? 'Remove it from `skills`, or remove `disable-model-invocation` from the skill.'
            : `Correct the name, or add that skill.${didYouMean(name, known)}`,
          at: { file: agent.file, line: agent.frontmatter.lineOf('skills') },
        }
      }
    }
  },
})

function namesOf({ name, frontmatter }: PromptFile): string[] {
  return [name, String(frontmatter.valueOf('name') ?? name)].map(shortName)
}

/** The CLI finds a plugin's skill without its prefix too. */
function shortName(name: string): string {
  return name.slice(name.lastIndexOf(':') + 1)
}
