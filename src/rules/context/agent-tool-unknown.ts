import { code, didYouMean, someOf } from '../../base/phrases.js'
import { RETIRED_TOOLS, toolNames } from '../../facts/tool-names.js'
import { defineTwins } from '../twins.js'
import { isInPlace, isSetAside, labelOf } from './prompt-kinds.js'

export const agentToolUnknown = defineTwins({
  name: 'agent-tool-unknown',
  projectGate: 'context',
  level: 'warn',
  doc: 'An agent’s `tools` or `disallowedTools` names a tool that this CLI does not have. The name is kept and means nothing. MCP tools and those of earlier releases are not reported.',
  needs: ['init'],
  supersededBy: ['frontmatter', 'frontmatter-unread'],
  *check({ prompts }, { init }) {
    const known = [...toolNames(init), ...RETIRED_TOOLS]
    for (const agent of prompts.filter(
      (each) => each.kind === 'agent' && isInPlace(each) && !isSetAside(each),
    )) {
      for (const key of ['tools', 'disallowedTools'].filter((each) => agent.frontmatter.has(each))) {
        const names = String(agent.frontmatter.valueOf(key) ?? '')
          .replace(/\([^)]*\)/g, '')
          .split(/[\s,]+/)
        const unknown = names.filter(
          (name) => /^[\w-]+$/.test(name) && !name.startsWith('mcp__') && !known.includes(name),
        )
        if (unknown.length === 0) continue
        yield {
          subject: agent.name,
          title: `${labelOf(agent)} names ${someOf(unknown.map(code))} in ${code(key)}`,
          cause: 'Claude Code has no such tool',
          fix: `Correct or remove it.${didYouMean(unknown[0] ?? '', known)}`,
          at: { file: agent.file, line: agent.frontmatter.lineOf(key) },
        }
      }
    }
  },
})
