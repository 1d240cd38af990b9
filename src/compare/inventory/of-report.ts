// What a stored report tells of a set-up: names, and no more.
import type { ItemKind, Unknown } from '../../checks/facts/change.js'
import type { Report } from '../../checks/report/report.js'
import { toolPrefixOf } from '../../project/tools.js'
import type { Inventory, Item } from './item.js'

type Loaded = NonNullable<Report['loaded']>

/** Under another version the CLI's own tools, skills and commands differ, so only what is surely not its own counts. */
export function inventoryOfReport(report: Report, loaded: Loaded, isSameCli: boolean): Inventory {
  const configured = new Set(report.context_parts?.map(({ name }) => name))
  const own = (names: string[] | undefined): string[] | undefined =>
    names?.filter(
      (name) => isSameCli || name.includes(':') || name.startsWith('mcp__') || configured.has(name),
    )
  const lists: [ItemKind, string[] | undefined][] = [
    ['plugin', loaded.plugins.map(({ name }) => name)],
    ['server', loaded.mcp_servers.map(({ name }) => name)],
    ['skill', isSameCli || report.context_parts ? own(loaded.skills) : undefined],
    ['agent', loaded.agents],
    ['command', own(loaded.commands)],
    ['hook', loaded.hooks],
  ]
  const tools = (own(loaded.tools) ?? []).map((name): Item => {
    const server = loaded.mcp_servers.find((each) => name.startsWith(toolPrefixOf(each.name)))
    return { kind: 'tool', name, role: 'grants', parent: server && { kind: 'server', name: server.name } }
  })
  const down = loaded.mcp_servers.flatMap(({ name, status }): Unknown[] =>
    status === 'connected' ? [] : [{ kind: 'tool', parent: { kind: 'server', name }, why: 'not-connected' }],
  )
  return {
    items: [
      ...lists.flatMap(([kind, names = []]) => names.map((name): Item => ({ kind, name, role: 'grants' }))),
      ...tools,
    ],
    unknown: [
      ...down,
      ...lists.flatMap(([kind, names]): Unknown[] => (names ? [] : [{ kind, why: 'not-reported' }])),
    ],
  }
}
