// The tools of an agent, and what it means for a skill or a whole session to run as one.
import { EVERY_TOOL, parseRule, splitRules } from '../../project/permission-rule.js'
import { agentsOf, type PromptFile } from '../../project/prompt-files.js'
import type { Item } from './item.js'
import { digestOf, type Side } from './side.js'

/** An agent with `memory` gets these, whatever its `tools` say. */
const MEMORY_TOOLS = ['Read', 'Write', 'Edit']
const READ_ONLY_AGENTS = ['Explore', 'Plan']

export interface AgentTools {
  granted: { rule: string; key: string }[]
  withheld: string[]
}

/** The CLI reads no key of frontmatter that does not parse. */
export function toolsOfAgent(prompt: PromptFile, side: Side): AgentTools {
  const isRead = !isUnparsed(prompt, side)
  const listed = isRead ? listIn(prompt, 'tools') : undefined
  const rules = listed === undefined ? [EVERY_TOOL] : splitRules(listed).flatMap(oneForEachAgent)
  const withheld = isRead ? splitRules(listIn(prompt, 'disallowedTools')) : []
  const forMemory = prompt.frontmatter.valueOf('memory')
    ? MEMORY_TOOLS.filter(
        (tool) => ![...rules, ...withheld].some((rule) => [tool, EVERY_TOOL].includes(rule)),
      )
    : []
  return {
    granted: [
      ...rules.map((rule) => ({ rule, key: 'tools' })),
      ...forMemory.map((rule) => ({ rule, key: 'memory' })),
    ],
    withheld,
  }
}

/** In `tools`, `Agent(a, b)` lists the agents that it may start. */
function oneForEachAgent(rule: string): string[] {
  const { tool, pattern } = parseRule(rule)
  return tool === 'Agent' && pattern ? pattern.split(',').map((name) => `Agent(${name.trim()})`) : [rule]
}

/** It is a limit where that agent lacks a tool. A change to the agent's own tools is told at the agent. */
export function runningAs(name: string, side: Side): Item {
  const item = { kind: 'setting', name: `agent: ${name}` } as const
  const { repo, packages = [] } = side.facts
  const declared = [...(repo?.componentSets ?? []), ...packages.map(({ components }) => components)].flatMap(
    agentsOf,
  )
  const [, agent] = declared.find(([each]) => [each, each.split(':').at(-1)].includes(name)) ?? []
  // The tools of another plugin's agent are not known.
  if (!agent)
    return { ...item, role: READ_ONLY_AGENTS.includes(name) || name.includes(':') ? 'limits' : 'informs' }
  const { granted, withheld } = toolsOfAgent(agent, side)
  const rules = granted.map(({ rule }) => rule)
  return {
    ...item,
    role: rules.includes(EVERY_TOOL) && withheld.length === 0 ? 'informs' : 'limits',
    meanings: [item.name, digestOf([rules.toSorted(), withheld.toSorted()], side)],
  }
}

export function isUnparsed({ file }: PromptFile, { facts }: Side): boolean {
  return facts.unparsedFrontmatter?.some((each) => each.file === file) ?? false
}

/** The CLI takes a line such as `Bash(echo a: b)`, which strict YAML refuses. */
export function listIn({ frontmatter }: PromptFile, key: string): unknown {
  const value = frontmatter.valueOf(key)
  return value === undefined ? frontmatter.fieldOf(key)?.text.replace(/^[^:]*:/, '') : value
}
