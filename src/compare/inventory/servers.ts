import path from 'node:path'
import type { Parent } from '../../checks/facts/change.js'
import { entriesOf, isObject } from '../../primitives/json.js'
import type { DeclaredServer } from '../../project/servers.js'
import { meaningOfCommand } from './commands.js'
import type { Inventory, Item } from './item.js'
import { digestOf, type Side } from './side.js'

/** A server is there if it is declared, whether or not it came up. Its tools are known only if it did. */
export function serverInventory(side: Side): Inventory {
  const { declaredServers = [], servers = [], heldServers = [] } = side.facts
  const statuses = new Map(servers.map((server) => [server.name, server]))
  const inventory: Inventory = { items: [], unknown: [] }
  for (const server of new Map(declaredServers.map((each) => [each.name, each])).values()) {
    const { name, at } = server
    const { status, toolNames } = statuses.get(name) ?? {}
    if (side.countsOnlyLoaded && status !== 'connected') continue
    inventory.items.push(serverItem(server, side))
    const isOff = (status ?? 'disabled') === 'disabled' && !heldServers.includes(name)
    const parent: Parent = { kind: 'server', name }
    if (status === 'connected' && toolNames)
      inventory.items.push(
        ...toolNames.map((tool): Item => ({
          kind: 'tool',
          name: tool,
          parent,
          role: 'grants',
          at,
          isPartOfParent: true,
        })),
      )
    else inventory.unknown.push({ kind: 'tool', parent, why: isOff ? 'switched-off' : 'not-connected' })
  }
  return inventory
}

export function serverItem(server: DeclaredServer, side: Side): Item {
  return {
    kind: 'server',
    name: server.name,
    role: 'grants',
    at: server.at,
    meanings: meaningsOfServer(server, side),
  }
}

/** It is the same server if its entry is the same, or differs only in where its script lies. */
export function meaningsOfServer({ name, entry, document }: DeclaredServer, side: Side): string[] {
  const isSet = (value: unknown): boolean =>
    value !== 'stdio' && !['[]', '{}'].includes(JSON.stringify(value))
  const fields = Object.fromEntries(entriesOf(entry).filter(([, value]) => isSet(value)))
  const command = isObject(entry) ? [entry.command ?? [], entry.args ?? []].flat().join(' ') : ''
  const setting = { directory: side.config.directory, pluginRoot: path.dirname(document.file ?? '') }
  const { digest } = meaningOfCommand(command, setting, side)
  return [fields, { ...fields, command: digest, args: undefined }].map((each) => digestOf([name, each], side))
}
