// The plugins in `.claude/skills`. Every engineer who trusts the checkout has them, so they count even where the step does not load them.
import type { Parent } from '../../checks/facts/change.js'
import { loadsProject } from '../../config/launch.js'
import { pluginsAmongSkills } from '../../inspect/load/find-plugins.js'
import { openCheckout } from '../../project/checkout.js'
import { readPluginComponents } from '../../project/component-set.js'
import type { PluginFolder } from '../../project/plugin.js'
import { serversOfPlugin } from '../../project/servers.js'
import { hookInventory } from './hooks.js'
import { joinInventories, type Inventory } from './item.js'
import { folderItems } from './plugins.js'
import { promptItems } from './prompts.js'
import { serverItem } from './servers.js'
import type { Side } from './side.js'

export function skillPluginInventory(side: Side): Inventory {
  const { config, facts, countsOnlyLoaded } = side
  const isRead = !countsOnlyLoaded && config.launch && loadsProject(config.launch)
  return joinInventories(
    (isRead ? pluginsAmongSkills(config.directory) : []).flatMap(({ id, folder }) => [
      { items: folderItems(folder, side) },
      facts.uncheckedPlugins?.includes(id) ? fromFiles(folder, side) : {},
    ]),
  )
}

function fromFiles(folder: PluginFolder, side: Side): Inventory {
  const { workspace, directory } = side.config
  const parent: Parent = { kind: 'plugin', name: folder.name }
  const components = readPluginComponents([folder], true, openCheckout(workspace, directory))
  const { items, unknown } = hookInventory(components, parent, directory, side)
  const servers = folder.servers().flatMap((section) => serversOfPlugin(section, folder.name))
  return {
    items: [
      ...items,
      ...promptItems(components, parent, side, false),
      ...servers.map((server) => serverItem(server, side)),
    ],
    unknown,
  }
}
