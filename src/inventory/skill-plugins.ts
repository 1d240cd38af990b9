// The plugins in `.claude/skills`. Every engineer who trusts the checkout has them, so they count even where the step does not load them.
import { joinInventories, type Inventory } from '../compare/inventory.js'
import { loadsProject } from '../config/launch.js'
import type { Holder } from '../facts/change.js'
import { pluginsAmongSkills } from '../load/find-plugins.js'
import { openCheckout } from '../repo/checkout.js'
import { readPluginOwner } from '../repo/owner.js'
import type { PluginFolder } from '../repo/plugin.js'
import { serversOfPlugin } from '../repo/servers.js'
import { hookInventory } from './hooks.js'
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
  const holder: Holder = { kind: 'plugin', name: folder.name }
  const owner = readPluginOwner([folder], true, openCheckout(workspace, directory))
  const { items, unknown } = hookInventory(owner, holder, directory, side)
  const servers = folder.servers().flatMap((section) => serversOfPlugin(section, folder.name))
  return {
    items: [
      ...items,
      ...promptItems(owner, holder, side, false),
      ...servers.map((server) => serverItem(server, side)),
    ],
    unknown,
  }
}
