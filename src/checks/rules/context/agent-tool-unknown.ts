import type { Finding } from '../../../primitives/finding.js'
import { isObject } from '../../../primitives/json.js'
import { code, didYouMean, someOf } from '../../../primitives/phrases.js'
import type { PromptFile } from '../../../project/prompt-files.js'
import { RETIRED_TOOLS, toolNames } from '../../../project/tools.js'
import type { Init } from '../../../transcript/stream/event.js'
import { defineRulePair } from '../rule-pair.js'
import { replaceName } from './frontmatter-repairs.js'
import { agentsInUse, labelOf, namesUnder } from './prompt-kinds.js'

export const agentToolUnknown = defineRulePair({
  name: 'agent-tool-unknown',
  projectGate: 'context',
  level: 'warn',
  hasRepair: true,
  doc: 'An agent’s `tools` or `disallowedTools` names a tool that this CLI does not have, or is a map where a list is expected. The CLI accepts the name, and it matches nothing. MCP tools and those of earlier releases are not reported. Only `disallowedTools` is repaired, since correcting a name in `tools` would grant that tool.',
  needs: ['init'],
  supersededBy: ['frontmatter', 'frontmatter-unread', 'encoding'],
  *check({ prompts }, { init }) {
    for (const agent of agentsInUse(prompts)) {
      for (const key of ['tools', 'disallowedTools'].filter((each) => agent.frontmatter.has(each))) {
        const mistake = mistakeIn(agent, key, init)
        if (mistake)
          yield {
            subject: agent.name,
            at: { file: agent.file, line: agent.frontmatter.lineOf(key) },
            ...mistake,
          }
      }
    }
  },
})

export function isKnownTool(name: string, init: Init): boolean {
  return (
    name === '*' || name.startsWith('mcp__') || RETIRED_TOOLS.includes(name) || toolNames(init).includes(name)
  )
}

function mistakeIn(agent: PromptFile, key: string, init: Init): Finding | undefined {
  if (isObject(agent.frontmatter.valueOf(key)))
    return {
      detail: key,
      title: `${labelOf(agent)} has a map in ${code(key)}`,
      cause: key === 'tools' ? 'it gets no tool at all' : 'no tool is taken away from it',
      fix: `List the names, as in ${code(`${key}: Read, Grep`)}.`,
    }
  const names = namesUnder(agent, key)
  const unknown = names.filter((name) => /^[\w-]+$/.test(name) && !isKnownTool(name, init))
  if (unknown.length === 0) return undefined
  const known = [...toolNames(init), ...RETIRED_TOOLS]
  const [repair] = (key === 'tools' ? [] : unknown).flatMap((name) => {
    const meant = known.find((tool) => tool.toLowerCase() === name.toLowerCase())
    return meant ? [replaceName(agent, key, name, meant)] : []
  })
  const isLeftWithNone = key === 'tools' && unknown.length === names.length
  return {
    detail: key,
    mistakes: unknown,
    title: `${labelOf(agent)} names ${someOf(unknown.map(code))} in ${code(key)}`,
    cause: `Claude Code has no such tool${isLeftWithNone ? ', and refuses to start an agent that is left with none' : ''}`,
    fix: `Correct or remove it.${didYouMean(unknown[0] ?? '', known)}`,
    repair,
  }
}
