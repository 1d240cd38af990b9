import { code, didYouMean } from '../../../primitives/phrases.js'
import { agentsOf } from '../../../project/prompt-files.js'
import { defineRulePair } from '../rule-pair.js'
import { replaceName } from './frontmatter-repairs.js'
import { isInUse, labelOf } from './prompt-kinds.js'

/** The built-in agents. A headless session does not list all of them. */
const BUILT_IN = ['Explore', 'Plan', 'general-purpose', 'claude-code-guide', 'statusline-setup']

export const skillAgentUnknown = defineRulePair({
  name: 'skill-agent-unknown',
  projectGate: 'context',
  level: 'broken',
  hasRepair: true,
  doc: 'A skill or command with `context: fork` names an `agent` that does not exist, so it runs as `general-purpose`, with every tool. The name is the agent’s `name`, in its case, and a plugin’s agent needs its prefix, even in that plugin. A name that may exist in someone’s `~/.claude` only warns, as does an `agent` without `context: fork`.',
  needs: ['offered'],
  supersededBy: ['frontmatter', 'frontmatter-unread', 'encoding'],
  *check({ prompts, plugin }, { offered, repo }) {
    const skills = prompts.filter(
      (each) => ['skill', 'command'].includes(each.kind) && each.frontmatter.has('agent') && isInUse(each),
    )
    if (skills.length === 0) return
    // An agent that is declared but does not load is reported by another rule.
    const declared = new Map(repo.componentSets.flatMap(agentsOf))
    const known = [...new Set([...BUILT_IN, ...(offered.choices.agent ?? []), ...declared.keys()])]
    for (const skill of skills) {
      const { name: subject, file, frontmatter } = skill
      const [name, at] = [frontmatter.valueOf('agent'), { file, line: frontmatter.lineOf('agent') }]
      if (typeof name !== 'string' || !name) continue
      const about = { subject, detail: name, at }
      if (frontmatter.valueOf('context') !== 'fork') {
        if (!known.includes(name) || name === 'general-purpose') continue
        const title = `${labelOf(skill)} does not run as the agent ${code(name)}`
        const fix = 'Add `context: fork`, or remove `agent`.'
        yield { ...about, title, cause: '`agent` counts only with `context: fork`', fix, level: 'warn' }
        continue
      }
      const prefix = name.includes(':') ? name.split(':', 1)[0] : undefined
      const isOfPluginHere = repo.componentSets.some(
        (components) => prefix && components.plugin?.name === prefix,
      )
      if (known.includes(name)) continue
      const candidates = known.filter((each) => isSpellingOf(name, each, plugin?.name))
      const meant = candidates.length === 1 ? candidates[0] : undefined
      // Another plugin may be installed where the skill is used.
      if (prefix && !isOfPluginHere && !meant) continue
      const withPrefix = known.find((each) => each.endsWith(`:${name}`))
      const hint = (meant ?? withPrefix) && `Write ${code(meant ?? withPrefix ?? '')}.`
      yield {
        ...about,
        title: `${labelOf(skill)} names the agent ${code(name)}, which does not exist`,
        cause: 'it runs as `general-purpose`, with every tool',
        fix: hint ?? `Correct the name, or add that agent.${didYouMean(name, known)}`,
        level: isOfPluginHere || (plugin && meant) ? undefined : 'warn',
        repair: meant ? replaceName(skill, 'agent', name, meant) : undefined,
      }
    }
  },
})

/** In another case, or without the prefix of the skill's own plugin. */
function isSpellingOf(typed: string, name: string, plugin: string | undefined): boolean {
  const isOwn = plugin !== undefined && name.startsWith(`${plugin}:`)
  const spellings = isOwn ? [name, name.split(':').at(-1), `${plugin}:${name.split(':').at(-1)}`] : [name]
  return spellings.some((spelling) => spelling?.toLowerCase() === typed.toLowerCase())
}
