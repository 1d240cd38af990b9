import { expect, test } from '@jest/globals'
import { contextParts, promptCommand } from '../../../src/inspect/load/context.js'
import { inspectionOf } from './support.js'

const NOTHING = { totalTokens: 0, memoryFiles: [], mcpTools: [], agents: [] }
const skills = (...all) => ({ skills: { skillFrontmatter: all.map((each) => ({ tokens: 10, ...each })) } })
const tool = (serverName, tokens) => ({ serverName, tokens })

test.each([
  ['a skill of the project', skills({ name: 'lint' }), ['skill lint 10']],
  ['no skill of the CLI', skills({ name: 'a', source: 'bundled' }, { name: 'b', source: 'built-in' }), []],
  ['a skill of a plugin in use', skills({ name: 'used:lint', pluginName: 'used' }), ['skill used:lint 10']],
  ['no skill of a shipped plugin', skills({ name: 'a', pluginName: 'shipped' }, { name: 'shipped:b' }), []],
  ['a skill with a shipped plugin’s name', skills({ name: 'shipped' }), ['skill shipped 10']],
  ['no agent of a shipped plugin', { agents: [{ agentType: 'shipped:critic', tokens: 5 }] }, []],
  ['no server of a shipped plugin', { mcpTools: [tool('plugin_shipped_db', 5)] }, []],
  [
    'a server’s tools as one part, with the largest part first',
    { mcpTools: [tool('db', 5), tool('db', 7)], memoryFiles: [{ path: 'CLAUDE.md', tokens: 11 }] },
    ['MCP server db 12', 'memory file CLAUDE.md 11'],
  ],
])('the context counts %s', (_, usage, parts) => {
  const servers = [{ name: 'plugin:shipped:db', plugin: 'shipped' }]
  const counted = contextParts({ ...NOTHING, ...usage }, ['shipped'], servers)
  expect(counted.map(({ kind, name, tokens }) => `${kind} ${name} ${tokens}`)).toEqual(parts)
})

test.each([
  ['/review', {}, 'review'],
  ['/git:commit now', {}, 'git:commit'],
  ['Run /review', {}, undefined],
  ['/src/a.ts is broken', {}, undefined],
  ['/README.md is wrong', {}, undefined],
  ['/docs is a folder', { 'docs/a.md': '' }, undefined],
  ['/docs', { 'docs/a.md': '', '.claude/commands/docs.md': '' }, 'docs'],
  ['/v1.2', { '.claude/skills/v1.2/SKILL.md': '' }, 'v1.2'],
])('the command of the prompt %j, beside %j', async (prompt, files, name) => {
  const inspection = await inspectionOf({ files, inputs: { mode: 'run', prompt, anthropic_api_key: 'key' } })
  expect(promptCommand(inspection)?.name).toBe(name)
})
