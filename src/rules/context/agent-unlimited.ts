import { code } from '../../base/phrases.js'
import { defineTwins } from '../twins.js'
import { isInPlace, isSetAside, labelOf } from './prompt-kinds.js'

export const agentUnlimited = defineTwins({
  name: 'agent-unlimited',
  projectGate: 'context',
  level: 'broken',
  doc: 'An agent’s limit stands under a key that only skills have, such as `allowed-tools`. The agent loads with every tool. Its keys are `tools` and `disallowedTools`.',
  needs: [],
  supersededBy: ['frontmatter', 'frontmatter-unread'],
  *check({ prompts }) {
    for (const agent of prompts.filter(
      (each) => each.kind === 'agent' && isInPlace(each) && !isSetAside(each),
    )) {
      const { file, frontmatter } = agent
      for (const key of frontmatter.keys) {
        const meant = /^((allowed?[-_]?)?tools?)$/i.test(key)
          ? 'tools'
          : /^(disallowed|denied)[-_]?tools$/i.test(key)
            ? 'disallowedTools'
            : key
        if (frontmatter.has(meant)) continue
        yield {
          subject: agent.name,
          title: `${labelOf(agent)} loads without its limit`,
          cause: `agents have no key ${code(key)}`,
          fix: `Write ${code(meant)}.`,
          at: { file, line: frontmatter.lineOf(key) },
        }
      }
    }
  },
})
