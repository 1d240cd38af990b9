import { groupBy } from '../../../primitives/groups.js'
import { code } from '../../../primitives/phrases.js'
import { defineRulePair } from '../rule-pair.js'
import { isKnownTool } from './agent-tool-unknown.js'
import { renameKey } from './frontmatter-repairs.js'
import { agentsInUse, labelOf, namesUnder } from './prompt-kinds.js'

export const agentUnlimited = defineRulePair({
  name: 'agent-unlimited',
  projectGate: 'context',
  level: 'broken',
  hasRepair: true,
  doc: 'An agent lists its tools under a key that only skills have, such as `allowed-tools`. The CLI ignores the key, and the agent gets every tool. An agent’s keys are `tools` and `disallowedTools`.',
  needs: ['init'],
  supersededBy: ['frontmatter', 'frontmatter-unread', 'encoding'],
  *check({ prompts }, { init }) {
    for (const agent of agentsInUse(prompts)) {
      const { file, frontmatter } = agent
      for (const [meant, keys] of groupBy(frontmatter.keys, keyMeantBy)) {
        for (const key of frontmatter.has(meant) ? [] : keys) {
          // With no tool that exists, the agent could no longer be started.
          const isSure = keys.length === 1 && namesUnder(agent, key).some((name) => isKnownTool(name, init))
          yield {
            subject: agent.name,
            detail: key,
            title: `${labelOf(agent)} loads without its limit`,
            cause: `agents have no key ${code(key)}, so its list of tools is ignored`,
            fix: `Write ${code(meant)} in place of ${code(key)}.`,
            at: { file, line: frontmatter.lineOf(key) },
            repair: isSure ? renameKey(agent, key, meant) : undefined,
          }
        }
      }
    }
  },
})

function keyMeantBy(key: string): string {
  if (/^(allow(ed)?[-_]?)?tools?$/i.test(key)) return 'tools'
  return /^(disallow(ed)?|den(y|ied))[-_]?tools?$/i.test(key) ? 'disallowedTools' : key
}
