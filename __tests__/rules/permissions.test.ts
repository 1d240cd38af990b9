import { expect, test } from '@jest/globals'
import { gate, replay } from '../support/in-process.js'
import { result } from '../support/parts.js'

test.each([
  ['Bash', { command: 'CI=1 git push origin && rm -rf "a; b"' }, 'Bash(git push:*),Bash(rm:*)'],
  ['WebFetch', { url: 'https://example.com/a' }, 'WebFetch(domain:example.com)'],
  ['mcp__db__drop', {}, 'mcp__db__drop'],
])('a denied %s call warns with the rule that would allow it', async (tool_name, tool_input, rule) => {
  const report = await replay([result({ permission_denials: [{ tool_name, tool_input, tool_use_id: 'a' }] })])
  expect(gate(report, 'permissions')).toMatchObject({
    status: 'warn',
    findings: [{ fix: expect.stringContaining(`"${rule}"`) }],
  })
})
