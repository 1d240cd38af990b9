// The tools of an agent, and what it means for a skill or a whole session to run as one.
import type { JsonObject } from '../../primitives/json.js'
import { EVERY_TOOL, parseRule, splitRules } from '../../project/permission-rule.js'
import { canonicalTool } from '../../project/tools.js'
import { digestOf, type Item } from './item.js'
import { promptOf } from './prompt.js'
import type { Reading } from './reading.js'

/** An agent with `memory` gets these, whatever its `tools` say. */
const MEMORY_TOOLS = ['Read', 'Write', 'Edit']
const READ_ONLY_AGENTS = ['Explore', 'Plan']

/** A project's agent of one of these names takes the place of the CLI's own. */
export const BUILT_IN_AGENTS = [
  ...READ_ONLY_AGENTS,
  'general-purpose',
  'claude',
  'claude-code-guide',
  'statusline-setup',
]

export interface AgentTools {
  granted: { rule: string; key: string }[]
  withheld: string[]
}

export function toolsOfAgent({ tools, disallowedTools, memory }: JsonObject): AgentTools {
  const rules = (tools ?? undefined) === undefined ? [EVERY_TOOL] : splitRules(tools).flatMap(oneForEachAgent)
  const withheld = splitRules(disallowedTools)
  const has = (tool: string): boolean =>
    [...rules, ...withheld].some((rule) => [tool, EVERY_TOOL].includes(rule))
  const forMemory = memory ? MEMORY_TOOLS.filter((tool) => !has(tool)) : []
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
  return canonicalTool(tool) === 'Agent' && pattern
    ? pattern.split(',').map((name) => `Agent(${name.trim()})`)
    : [rule]
}

/** It is a limit where that agent lacks a tool or has hooks. A change to the agent itself is told at the agent. */
export function runningAs(name: string, reading: Reading): Item {
  const item = { kind: 'setting', name: `agent: ${name}`, slot: 'agent' } as const
  // A skill needs a plugin's prefix for its agents, and a plugin's own settings do not.
  const own = reading.home.manifests && `${reading.home.parent?.name}:${name}`
  const agent = reading.files
    .filter(({ kind, home }) => kind === 'agent' && (home.manifests || home === reading.home || !home.parent))
    .map((file) => promptOf(file, reading))
    .find((prompt) => prompt.isLoaded && [name, own].includes(prompt.calledBy))
  // The tools of another plugin's agent are not known.
  if (!agent)
    return READ_ONLY_AGENTS.includes(name) || name.includes(':')
      ? { ...item, role: 'limits', isUncertain: name.includes(':') }
      : { ...item, role: 'informs' }
  const { granted, withheld } = toolsOfAgent(agent.keys)
  const rules = granted.map(({ rule }) => rule)
  const { hooks, permissionMode, mcpServers } = agent.keys
  const isPlain = rules.includes(EVERY_TOOL) && withheld.length === 0
  return {
    ...item,
    role: (hooks ?? permissionMode ?? mcpServers) ? 'unknown' : isPlain ? 'informs' : 'limits',
    meanings: [
      `${item.name} loads`,
      digestOf([rules.toSorted(), withheld.toSorted(), hooks, permissionMode, mcpServers]),
    ],
  }
}
