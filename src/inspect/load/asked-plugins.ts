import type { Plugin } from '../../checks/facts/load.js'
import { realPath } from '../../project/folders.js'
import { isFile } from '../../project/json-file.js'
import type { MarketplaceEntry } from '../../project/marketplace.js'
import { pluginsIn, type PluginFolder } from '../../project/plugin.js'
import type { Shipped } from './find-plugins.js'

export interface AskedPlugin {
  id: string
  folder: PluginFolder
  origin: Plugin['origin']
  entry?: MarketplaceEntry
}

/** The plugins that should load from the checkout, as far as that is known before the CLI has started. */
export function askedPlugins(pluginDirs: string[], shipped: Shipped): AskedPlugin[] {
  // An archive is the CLI's to unpack, and it reports one that it cannot.
  const folders = pluginDirs.filter((entry) => !(isFile(entry) && /\.zip$/i.test(entry)))
  return [
    ...folders.flatMap((entry) =>
      pluginsIn(entry).map((folder): AskedPlugin => ({
        id: `${folder.name}@inline`,
        folder,
        origin: folder.root === realPath(entry) ? 'named' : 'in-folder',
      })),
    ),
    ...shipped.plugins.map(({ isInUse, ...plugin }): AskedPlugin => ({
      ...plugin,
      origin: isInUse ? 'enabled' : 'found',
    })),
  ]
}
