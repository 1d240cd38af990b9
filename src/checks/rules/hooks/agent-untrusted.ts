import { code } from '../../../primitives/phrases.js'
import { defineRule } from '../rule.js'

const NEED_TRUST = { hooks: 'hooks', mcpServers: 'MCP servers' }

export const agentUntrusted = defineRule({
  id: 'hooks/agent-untrusted',
  level: 'warn',
  doc: 'A project’s agent has `hooks` or `mcpServers` of its own, which the run will skip. The CLI applies them only in a trusted workspace, so the agent works without its guards. Set `trust_workspace`.',
  needs: ['repo', 'isUntrustedRun'],
  *check({ repo, isUntrustedRun }) {
    if (!isUntrustedRun) return
    const prompts = repo.componentSets.flatMap(({ plugin, prompts }) => (plugin ? [] : prompts))
    for (const { kind, name, file, frontmatter } of prompts) {
      if (kind !== 'agent') continue
      const skipped = Object.entries(NEED_TRUST).filter(([key]) => declaresAny(frontmatter.valueOf(key)))
      const [first] = skipped
      if (!first) continue
      yield {
        subject: name,
        title: `Agent ${code(name)} will run without its own ${skipped.map(([, what]) => what).join(' and ')}`,
        cause: 'Claude Code does not trust this workspace',
        fix: 'Set `trust_workspace: true` if you trust the checkout.',
        at: { file, line: frontmatter.lineOf(first[0]) },
      }
    }
  },
})

/** A server that is given by its name alone is one of the session's, and needs no trust. */
function declaresAny(value: unknown): boolean {
  return (
    typeof value === 'object' && Object.values(value ?? {}).some((item) => item && typeof item === 'object')
  )
}
