import type { Finding } from '../../../primitives/finding.js'
import { code } from '../../../primitives/phrases.js'
import { isServerNamed } from '../../facts/servers.js'
import { defineRule, type With } from '../rule.js'

export const misplacedServer = defineRule({
  id: 'mcp/misplaced-server',
  level: 'broken',
  doc: 'A server is declared in a settings file or in `.claude/.mcp.json`, where the CLI never looks for one. Move it to `.mcp.json` at the project’s root.',
  needs: ['repo', 'servers'],
  check: (facts) => misplacedServers(facts, true),
})

export function* misplacedServers(
  { repo, servers }: With<'repo' | 'servers'>,
  certain: boolean,
): Generator<Finding> {
  for (const { name: subject, at, isCertain } of repo.strayServers) {
    if (isCertain !== certain || servers.some(({ name }) => isServerNamed(name, subject))) continue
    const fix = 'Move it to `.mcp.json` at the root of the project, or pass its file in `mcp_config`.'
    yield {
      subject,
      title: `MCP server ${code(subject)} is declared where Claude Code does not look`,
      fix,
      at,
    }
  }
}
