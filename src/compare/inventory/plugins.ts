// The plugins that the repository holds or lists, and the programs that they start beside hooks and servers.
import type { Parent } from '../../checks/facts/change.js'
import type { Plugin } from '../../checks/facts/load.js'
import { entriesOf, isObject } from '../../primitives/json.js'
import { readJsonFile } from '../../project/json-file.js'
import { commandsOfMonitors } from '../../project/monitors.js'
import { PluginFolder } from '../../project/plugin.js'
import { runningAs } from './agent-tools.js'
import { meaningOfCommand } from './commands.js'
import type { Inventory, Item } from './item.js'
import { digestOf, type Side } from './side.js'

export function pluginInventory(side: Side): Inventory {
  const { plugins = [], repo } = side.facts
  const own = plugins.filter(({ origin, exists, state }) =>
    side.countsOnlyLoaded ? state === 'loaded' : origin !== 'installed' && exists,
  )
  const remote = (repo?.marketplace?.entries ?? []).flatMap(({ name, isRemote, section }): Item[] => {
    const at = section.document.placeOf([...section.path, 'source'])
    const source = isObject(section.value) && section.value.source
    return isRemote
      ? [{ kind: 'plugin', name, role: 'grants', at, meanings: [digestOf([name, source], side)] }]
      : []
  })
  return {
    items: [...own.flatMap((plugin) => itemsOf(plugin, side)), ...remote],
    unknown: own.flatMap(({ name, state }) =>
      state === 'loaded'
        ? []
        : (['skill', 'agent', 'command'] as const).map((kind) => ({
            kind,
            parent: { kind: 'plugin' as const, name },
            why: 'not-reported' as const,
          })),
    ),
  }
}

function itemsOf({ name, root, manifest, entry, dependencies }: Plugin, side: Side): Item[] {
  const parent: Parent = { kind: 'plugin', name }
  return [
    {
      kind: 'plugin',
      name,
      role: 'offers',
      at: entry?.section.document.placeOf(entry.section.path) ?? manifest?.placeOf(['name']),
    },
    ...dependencies.map((id): Item => ({
      kind: 'plugin',
      name: id,
      parent,
      role: 'grants',
      at: manifest?.placeOf(['dependencies']),
    })),
    ...folderItems(new PluginFolder(root, entry?.section), side),
  ]
}

/** Its monitors and language servers, and the agent that it makes the session run as. */
export function folderItems(folder: PluginFolder, side: Side): Item[] {
  const parent: Parent = { kind: 'plugin', name: folder.name }
  const program = { kind: 'program', parent, role: 'grants' } as const
  const setting = { directory: side.config.directory, pluginRoot: folder.root }
  const settings = readJsonFile(folder.file('settings.json'))
  const agent = isObject(settings?.value) && settings.value.agent
  return [
    ...folder
      .monitors()
      .flatMap(commandsOfMonitors)
      .map(({ runner, command, place }) => ({
        ...program,
        name: runner.name,
        at: place(),
        meanings: [meaningOfCommand(command, setting, side).digest],
      })),
    ...folder.languageServers().flatMap(({ document, path, value }) =>
      entriesOf(value).map(([language, server]) => ({
        ...program,
        name: language,
        at: document.placeOf([...path, language]),
        meanings: [digestOf(isObject(server) && [server.command, server.args, server.env], side)],
      })),
    ),
    ...(typeof agent === 'string'
      ? [{ ...runningAs(agent, side), parent, at: settings?.placeOf(['agent']) }]
      : []),
  ]
}
