import { example } from '../support/examples.js'
import { server, servers } from '../support/parts.js'
import { check, project, settings } from '../support/set-ups.js'

const denying = (rule) => settings({ permissions: { deny: [rule] } })
const DB = servers({ db: server() })

example('settings/entry-dropped', denying, {
  'a rule with no closing bracket': 'Bash(sudo:*',
  'the whole rule': 'Bash(sudo:*)',
})
example('settings/file-ignored', settings, {
  'a trailing comma': '{"permissions": {"deny": ["Read(./.env)",]}}',
  'valid JSON': '{"permissions": {"deny": ["Read(./.env)"]}}',
})
example('settings/guard-key-misspelt', (key) => settings({ permissions: { [key]: ['Read(./.env)'] } }), {
  '`denied`': 'denied',
  '`deny`': 'deny',
})
example('settings/rule-has-no-effect', denying, {
  'a path under `Write`': 'Write(./dist/**)',
  'a path under `Edit`, which covers writes': 'Edit(./dist/**)',
})
example('settings/rule-unknown-tool', denying, {
  'a command in place of a tool': 'Terraform(destroy:*)',
  'the command inside `Bash`': 'Bash(terraform destroy:*)',
})
example(
  'settings/rule-misses-server',
  (rule) => check({ '.claude/settings.json': { permissions: { deny: [rule] } }, '.mcp.json': DB }),
  {
    'a regular expression': 'mcp__db__.*',
    'a wildcard': 'mcp__db__*',
  },
)
example('settings/allow-key-misspelt', settings, {
  '`allowedTools`': { allowedTools: ['Bash(npm test)'] },
  '`permissions.allow`': { permissions: { allow: ['Bash(npm test)'] } },
})
example('settings/allow-rule-dropped', (rule) => settings({ permissions: { allow: [rule] } }), {
  'a rule with no closing bracket': 'Bash(npm test',
  'the whole rule': 'Bash(npm test)',
})

example('mcp/file-ignored', (key) => check({ '.mcp.json': { [key]: DB.mcpServers } }), {
  '`servers`': 'servers',
  '`mcpServers`': 'mcpServers',
})
example('mcp/server-absent', (db) => project({ db }), {
  'a list as the command': { command: ['node', ...server().args] },
  'a command with its `args`': server(),
})
example('mcp/server-down', (command) => project({ db: { ...server(), command } }), {
  'a program that is not installed': 'node18',
  'one that is': 'node',
})
example(
  'mcp/optional-server-down',
  (command) => project({ db: { ...server(), command } }, { optional_mcp_servers: 'db' }),
  {
    'a program that is not installed': 'node18',
    'one that is': 'node',
  },
)
example('mcp/required-server', (required_mcp_servers) => project(DB.mcpServers, { required_mcp_servers }), {
  'a server that nothing declares': 'wiki',
  'one that is up': 'db',
})
example('mcp/required-tool', (required_tools) => project(DB.mcpServers, { required_tools }), {
  'a tool that the server does not offer': 'mcp__db__query',
  'one that it offers': 'mcp__db__ping',
})
example('mcp/misplaced-server', (file) => check({ [file]: DB }), {
  'a server in the settings': '.claude/settings.json',
  'a server in `.mcp.json`': '.mcp.json',
})
