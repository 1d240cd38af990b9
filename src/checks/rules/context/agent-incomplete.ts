import type { Finding } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import type { Repo } from '../../../project/component-set.js'
import { quoted } from '../../../project/frontmatter-quoting.js'
import type { PromptFile } from '../../../project/prompt-files.js'
import { defineRule } from '../rule.js'
import { renameKey, rewriteBlock } from './frontmatter-repairs.js'
import { agentsInUse, labelOf } from './prompt-kinds.js'

const AGENT_KEYS = ['name', 'description', 'tools', 'model']
const NEEDED_KEYS = ['name', 'description']

export const agentIncomplete = defineRule({
  id: 'context/agent-incomplete',
  level: 'broken',
  hasRepair: true,
  doc: 'A project’s agent loads only with a `name` and a `description` in its frontmatter, both as text, and with no `:` in the name. A plugin’s agent needs neither.',
  needs: ['repo'],
  supersededBy: ['context/frontmatter', 'context/frontmatter-unread', 'context/encoding'],
  *check({ repo, offered }) {
    for (const agent of projectAgents(repo)) {
      const { name: subject, file, frontmatter } = agent
      const isMeant = frontmatter.keys.some((key) => AGENT_KEYS.includes(key.toLowerCase()))
      const mistake = isMeant && !offered?.agents?.includes(subject) && mistakeOf(agent)
      if (!mistake) continue
      yield { subject, title: `${labelOf(agent)} does not load`, at: { file, line: 1 }, ...mistake }
    }
  },
})

export function projectAgents({ componentSets }: Repo): PromptFile[] {
  return agentsInUse(componentSets.flatMap((components) => (components.plugin ? [] : components.prompts)))
}

function mistakeOf(agent: PromptFile): Omit<Finding, 'title'> | undefined {
  const { name, file, frontmatter } = agent
  const missing = NEEDED_KEYS.filter(
    (key) => !frontmatter.has(key) || [null, ''].includes(frontmatter.valueOf(key) as null),
  )
  if (missing.length > 0) {
    const cause = `it has no ${missing.map(code).join(' or ')}`
    const typed = frontmatter.keys.find(
      (key) => missing.includes(key.toLowerCase()) && !missing.includes(key),
    )
    if (!typed) return { cause, fix: `Add ${missing.map(code).join(' and ')} to its frontmatter.` }
    return {
      cause,
      fix: `Write ${code(typed)} in lower case.`,
      repair: renameKey(agent, typed, typed.toLowerCase()),
    }
  }
  const key = NEEDED_KEYS.find((each) => !['string', 'undefined'].includes(typeof frontmatter.valueOf(each)))
  if (key) {
    const oneLine = new RegExp(`^(${key}: +)(\\S.*?)(?= *\\r?\\n(?!\\s))`, 'm')
    const withQuotes = (block: string): string =>
      block
        .replaceAll('\r\n', '\n')
        .replace(oneLine, (line, head: string, value: string) =>
          value.includes(' #') ? line : head + quoted(value),
        )
    return {
      cause: `YAML reads its ${code(key)} as a list, a map or a number, and not as text`,
      fix: `Quote the value, or write ${code(`${key}: |`)} and indent the text below it.`,
      at: { file, line: frontmatter.lineOf(key) },
      repair: rewriteBlock(agent, `Quoted ${code(key)}`, withQuotes),
    }
  }
  return name.includes(':')
    ? { cause: 'its `name` holds a colon', fix: 'Use letters, digits and hyphens.' }
    : undefined
}
