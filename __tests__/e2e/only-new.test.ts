// Which findings a pull request is blamed for.
import fs from 'node:fs'
import { expect } from '@jest/globals'
import { hook, plugin, server, servers, skill } from '../support/parts.js'
import { agent, proposing, run, SETTINGS } from '../support/proposing.js'

const POLICY = '.headless-gate.yml'
const flat = (name) => ({ [`.claude/skills/${name}.md`]: skill(name) })

proposing(
  'a moved line, a renamed file and a server that was down are old; a second mistake and a higher level are not',
  {
    base: {
      ...flat('old'),
      'CLAUDE.md': '@docs/gone.md\n',
      '.claude/agents/critic.md': skill('critic', 'tools: Reed, Bash\n'),
      '.mcp.json': servers({ db: server('crash') }),
      [POLICY]: 'warn_only: hooks\n',
      [SETTINGS]: { hooks: { PreToolUse: [run('exit 2', 'bash')] } },
    },
    head: {
      '.claude/skills/old.md': null,
      '.claude/skills/older.md': skill('old'),
      'CLAUDE.md': '# App\n\n@docs/lost.md\n\n@docs/gone.md\n',
      [POLICY]: null,
    },
  },
  { only_new: true },
  (step) => {
    const ages = step.findings.map(({ rule, subject, is_new, excused }) =>
      [rule, subject, is_new, Boolean(excused)].join(' '),
    )
    expect(ages.sort()).toEqual([
      'context/agent-tool-unknown critic false true',
      'context/import-missing docs/gone.md false true',
      'context/import-missing docs/lost.md true false',
      'context/skill-misplaced older false true',
      'hooks/matcher-never-fires bash true false',
      'mcp/server-down db false true',
    ])
    expect(step.outputs.failed_gates).toBe('hooks,context')
    expect(step.annotations).toHaveLength(2)
    expect(step.summary).toContain('<summary>4 findings already on main</summary>')
    expect(fs.readFileSync(step.outputs.sarif_file, 'utf8')).toContain('docs/gone.md')
  },
)

proposing(
  'a start hook that failed before is old, and a required plugin or server never is',
  {
    base: {
      ...plugin('kit', { 'hooks/hooks.json': hook('SessionStart', '"$CLAUDE_PLUGIN_ROOT"/gone.sh') }),
      'broken/.claude-plugin/plugin.json': '{',
      '.mcp.json': servers({ db: server('crash') }),
    },
    head: { 'README.md': 'Words.\n' },
  },
  { only_new: true, plugin_dirs: 'kit\nbroken', required_plugins: 'broken', required_mcp_servers: 'db' },
  (step) => {
    const counted = step.findings.filter(({ excused }) => !excused).map(({ rule }) => rule)
    expect(counted.sort()).toEqual(['mcp/server-down', 'plugins/required'])
  },
)

proposing(
  'a finding that stands for several mistakes is new with one more, and old with one fewer',
  {
    base: {
      [SETTINGS]: { permissions: { denied: ['Bash(sudo:*)'] } },
      '.claude/settings.local.json': { model: 3 },
      ...agent('more', 'tools: Reed, Bash\n'),
      ...agent('fewer', 'tools: Reed, Grepp, Bash\n'),
    },
    head: {
      [SETTINGS]: { permissions: { denied: ['Bash(sudo:*)', 'Bash(rm:*)'] } },
      '.claude/settings.local.json': { model: 3, permissions: { deny: 'Bash' } },
      ...agent('more', 'tools: Reed, Grepp, Bash\n'),
      ...agent('fewer', 'tools: Reed, Bash\n'),
    },
  },
  { only_new: true },
  (step) => {
    const mistakes = step.findings.filter(({ rule }) => rule !== 'change/widens')
    expect(mistakes.map(({ subject, is_new }) => `${subject} ${is_new}`).sort()).toEqual([
      'fewer false',
      'more true',
      'permissions.denied true',
      'settings.local.json true',
    ])
  },
)

proposing(
  'a mistake that moves from a logger to a guard is new, and so is a second syntax error',
  {
    base: {
      [SETTINGS]: { hooks: { PreToolUse: [run('cat >> log', 'bash'), run('exit 2')] } },
      '.mcp.json': '{\n  "mcpServers": {},\n}\n',
    },
    head: {
      [SETTINGS]: { hooks: { PreToolUse: [run('cat >> log'), run('exit 2', 'bash')] } },
      '.mcp.json': '{\n  "mcpServers": {"a" {}},\n}\n',
    },
  },
  { only_new: true },
  (step) => expect(step.outputs.failed_gates).toBe('mcp,hooks'),
)
