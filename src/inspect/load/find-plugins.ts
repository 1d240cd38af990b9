// What `check` loads when it is given no plugin: the marketplace or the plugin that the repository ships.
import path from 'node:path'
import { groupBy } from '../../primitives/groups.js'
import { entriesOf, isObject } from '../../primitives/json.js'
import { childrenOf, danglingAmong } from '../../project/folders.js'
import { readJsonFile } from '../../project/json-file.js'
import { readMarketplace, type Marketplace, type MarketplaceEntry } from '../../project/marketplace.js'
import { PLUGIN_MANIFEST, PluginFolder } from '../../project/plugin.js'
import { settingsPath } from '../../project/settings-files.js'
import { KNOWN_MARKETPLACES, type Home } from '../claude/home.js'

export interface Shipped {
  marketplace?: Marketplace
  /** The name under which the CLI gets that marketplace. Absent if it has no local plugin. */
  key?: string
  /** One that `isInUse` is also enabled by the trusted checkout, so the step runs with it. */
  plugins: { id: string; folder: PluginFolder; entry?: MarketplaceEntry; isInUse?: boolean }[]
  /** A plugin at the root that no entry lists, which loads as a folder. */
  pluginDirs: string[]
}

export const NOTHING_SHIPPED: Shipped = { plugins: [], pluginDirs: [] }

/** The CLI keeps these names for marketplaces that come from Anthropic's own repositories, and not from a folder. */
const RESERVED =
  /^(claude|anthropic|(agent-skills|life-sciences|healthcare|(knowledge-work|financial-services|first-party)-plugins)$)/i

export function findShipped(directory: string): Shipped {
  const marketplace = readMarketplace(directory)
  const name = marketplace?.name ?? ''
  // The marketplace gets another name if the project disables one of its plugins, which would otherwise go unchecked.
  const settings = readJsonFile(settingsPath(directory))?.value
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
  const hasEntries = plugins.length > 0
  const root = new PluginFolder(directory)
  const hasManifest = root.manifest !== undefined || danglingAmong([root.file(PLUGIN_MANIFEST)]).length > 0
  const isRootUnlisted =
    hasManifest && !plugins.some(({ folder }) => folder.root === root.root || folder.name === root.name)
  if (isRootUnlisted) plugins.push({ id: `${root.name}@inline`, folder: root })
  return {
    marketplace,
    key: hasEntries ? key : undefined,
    plugins,
    pluginDirs: isRootUnlisted ? [root.root] : [],
  }
}

/** As `marketplace add` would. */
export function registerShipped({ key }: Shipped, directory: string, home: Home): void {
  if (key === undefined) return
  const known = {
    source: { source: 'directory', path: directory },
    installLocation: directory,
    lastUpdated: new Date().toISOString(),
  }
  home.extendConfig(KNOWN_MARKETPLACES, { [key]: known })
}

/** Enables every published plugin, and marks those that were installed already as in use. */
export function enableShipped(shipped: Shipped, home: Home): Shipped {
  if (shipped.plugins.length === 0) return shipped
  const installed = new Map(entriesOf(home.readConfig('settings.json').enabledPlugins))
  const enabledPlugins = Object.fromEntries([...installed, ...shipped.plugins.map(({ id }) => [id, true])])
  home.extendConfig('settings.json', { enabledPlugins })
  return {
    ...shipped,
    plugins: shipped.plugins.map((plugin) => ({ ...plugin, isInUse: installed.has(plugin.id) })),
  }
}

/** The CLI loads these by itself, once the checkout is trusted. */
export function pluginsAmongSkills(directory: string): { id: string; folder: PluginFolder }[] {
  return childrenOf(path.join(directory, '.claude', 'skills'))
    .map((root) => new PluginFolder(root))
    .flatMap((folder) => (folder.manifest ? { id: `${folder.name}@skills-dir`, folder } : []))
}
