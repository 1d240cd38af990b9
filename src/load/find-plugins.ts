// What `check` loads when it is given no plugin: the marketplace or the plugin that the repository ships.
import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { groupBy } from '../base/groups.js'
import { entriesOf, isObject, type JsonObject } from '../base/json.js'
import type { Home } from '../claude/home.js'
import { danglingAmong } from '../repo/folders.js'
import { readJsonFile } from '../repo/json-file.js'
import { readMarketplace, type Marketplace, type MarketplaceEntry } from '../repo/marketplace.js'
import { PLUGIN_MANIFEST, PluginFolder } from '../repo/plugin.js'

export interface Shipped {
  marketplace?: Marketplace
  plugins: { id: string; folder: PluginFolder; entry?: MarketplaceEntry }[]
  /** A plugin at the root that no entry lists, which loads as a folder. */
  pluginDirs: string[]
}

export const NOTHING_SHIPPED: Shipped = { plugins: [], pluginDirs: [] }

/** The CLI keeps these names for marketplaces that come from Anthropic's own repositories, and not from a folder. */
const RESERVED =
  /^(claude|anthropic|(agent-skills|life-sciences|healthcare|(knowledge-work|financial-services|first-party)-plugins)$)/i

/** Finds the plugins, and registers them in the CLI's configuration as installing each would. */
export function loadShipped(directory: string, home: Home): Shipped {
  const marketplace = readMarketplace(directory)
  const name = marketplace?.name ?? ''
  // Under its own name, a plugin that the project has switched off for itself would stay unchecked.
  const settings = readJsonFile(path.join(directory, '.claude', 'settings.json'))?.value
  const isOneOff = entriesOf(isObject(settings) && settings.enabledPlugins).some(
    ([id, isOn]) => !isOn && id.endsWith(`@${name}`),
  )
  const key = isOneOff || RESERVED.test(name) || !/^[\w.-]+$/.test(name) ? 'this-repository' : name
  // Of two entries with one name, the first wins.
  const entries = [...groupBy(marketplace?.entries ?? [], (entry) => entry.name).values()].flatMap((same) =>
    same.slice(0, 1),
  )
  const plugins: Shipped['plugins'] = entries.flatMap((entry) =>
    entry.root && entry.exists
      ? { id: `${entry.name}@${key}`, entry, folder: new PluginFolder(entry.root, entry.section) }
      : [],
  )
  if (plugins.length > 0) {
    const known = {
      source: { source: 'directory', path: directory },
      installLocation: directory,
      lastUpdated: new Date().toISOString(),
    }
    extend(path.join(home.configFolder, 'plugins', 'known_marketplaces.json'), { [key]: known })
  }
  const root = new PluginFolder(directory)
  const hasManifest = root.manifest !== undefined || danglingAmong([root.file(PLUGIN_MANIFEST)]).length > 0
  const isRootUnlisted =
    hasManifest && !plugins.some(({ folder }) => folder.root === root.root || folder.name === root.name)
  if (isRootUnlisted) plugins.push({ id: `${root.name}@inline`, folder: root })
  if (plugins.length > 0) {
    const enabledPlugins = Object.fromEntries(plugins.map(({ id }) => [id, true]))
    extend(path.join(home.configFolder, 'settings.json'), { enabledPlugins })
  }
  return { marketplace, plugins, pluginDirs: isRootUnlisted ? [root.root] : [] }
}

function extend(file: string, fields: JsonObject): void {
  mkdirSync(path.dirname(file), { recursive: true })
  writeFileSync(file, JSON.stringify({ ...(readJsonFile(file)?.value as JsonObject | undefined), ...fields }))
}
