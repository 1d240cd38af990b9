// Claude Code gains events, settings and tools every week. A newer pin fails here until each has its place in `src/project`.
import fs from 'node:fs'
import ts from 'typescript'
import { PINNED_CLI_VERSION } from '../../src/primitives/product.js'
import { HOOK_EVENTS } from '../../src/project/hook-events.js'
import { classOfSetting } from '../../src/project/settings-keys.js'
import { BUILT_IN_TOOLS } from '../../src/project/tools.js'
import { ROOT } from '../support/parts.js'

const read = (name) => fs.readFileSync(`${ROOT}/node_modules/@anthropic-ai/claude-agent-sdk/${name}`, 'utf8')
const types = read('sdk.d.ts')

test('the types are those of the pinned CLI', () => {
  expect(JSON.parse(read('package.json')).claudeCodeVersion).toBe(PINNED_CLI_VERSION)
})

test('every hook event is classed', () => {
  const events = /const HOOK_EVENTS: readonly \[(.*)\]/.exec(types)[1].match(/\w+/g)
  expect(HOOK_EVENTS.toSorted()).toEqual(events.toSorted())
})

test('every setting is classed', () => {
  const { statements } = ts.createSourceFile('sdk.d.ts', types, ts.ScriptTarget.Latest)
  const keysOf = ({ members = [] }, above) =>
    members.flatMap(({ name, type }) => {
      if (!name) return []
      const steps = [...above, name.text]
      return classOfSetting(steps) === 'section' ? keysOf(type, steps) : [steps]
    })
  const keys = keysOf(
    statements.find(({ name }) => name?.text === 'Settings'),
    [],
  )
  expect(keys).toContainEqual(['sandbox', 'network', 'deny'])
  expect(keys.filter((steps) => !classOfSetting(steps)).map((steps) => steps.join('.'))).toEqual([])
})

test('every tool is known', () => {
  const inputs = /type ToolInputSchemas =([^;]*)/.exec(read('sdk-tools.d.ts'))[1].match(/\w+(?=Input\b)/g)
  // The type of `Read` is `FileReadInput`, and `McpInput` stands for the tools of all servers.
  const names = inputs.map((name) => name.replace(/^File/, '')).filter((name) => name !== 'Mcp')
  expect(names).toContain('Bash')
  expect(
    names.filter((name) => ![name, `${name}Tool`].some((each) => BUILT_IN_TOOLS.includes(each))),
  ).toEqual([])
})
