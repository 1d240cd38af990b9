// The plugins that the settings enable, and the marketplaces that they declare, read before the CLI starts.
import path from 'node:path'
import { loadedSettingsPaths, type Launch } from '../../config/launch.js'
import type { Place } from '../../primitives/finding.js'
import { entriesOf, isObject, type JsonObject } from '../../primitives/json.js'
import { realPath } from '../../project/folders.js'
import { gitRootOf } from '../../project/git-root.js'
import { readJsonFile, type JsonDocument } from '../../project/json-file.js'
import { MARKETPLACE_FILE, readMarketplace, type Marketplace } from '../../project/marketplace.js'
import { parsePluginId } from '../../project/plugin-id.js'

export interface EnabledPlugin {
  id: string
  name: string
  marketplace: string
  at?: Place
}

export interface DeclaredMarketplace {
  /** Its key in the settings. The CLI goes by the name in its manifest. */
  key: string
  /** With a whole path, where it is local. */
  source: JsonObject
  /** Set where it is local. It has no `manifest` if it is gone. */
  local?: { file: string; manifest?: Pick<Marketplace, 'name' | 'entries' | 'document'> }
  at?: Place
}

export const OFFICIAL_MARKETPLACE: DeclaredMarketplace = {
  key: 'claude-plugins-official',
  source: { source: 'github', repo: 'anthropics/claude-plugins-official' },
}

/** The CLI has this one from the start. */
export const BUILT_IN_MARKETPLACE = 'anthropic-plugin-directory'

/** These stand after the `@` of a plugin that comes from no marketplace. */
export const NO_MARKETPLACE = ['builtin', 'inline', 'skills-dir']

export function enabledPlugins(launch: Launch, directory: string): EnabledPlugin[] {
  return lastEntriesOf('enabledPlugins', launch, directory).flatMap(({ key: id, value, at }) =>
    value ? { id, ...parsePluginId(id), at } : [],
  )
}

export function declaredMarketplaces(launch: Launch, directory: string): DeclaredMarketplace[] {
  return lastEntriesOf('extraKnownMarketplaces', launch, directory).flatMap(({ key, value, at }) => {
    if (!isObject(value) || !isObject(value.source)) return []
    const { source } = value
    if (source.source !== 'directory' && source.source !== 'file') return { key, source, at }
    // The CLI starts such a path at the repository's root, wherever the settings lie.
    const whole = realPath(path.resolve(gitRootOf(directory) ?? directory, String(source.path)))
    const file = source.source === 'file' ? whole : path.join(whole, MARKETPLACE_FILE)
    const manifest = readMarketplace(path.dirname(path.dirname(file)), file)
    return { key, source: { ...source, path: whole }, local: { file, manifest }, at }
  })
}

/** The declaration that brings the marketplace of this name. */
export function declarationOf(
  name: string,
  declared: DeclaredMarketplace[],
): DeclaredMarketplace | undefined {
  return (
    declared.find(({ local }) => local?.manifest?.name === name) ??
    [...declared, OFFICIAL_MARKETPLACE].find(({ key }) => key === name)
  )
}

/** Of two entries with one key, the later source's holds. */
function lastEntriesOf(
  setting: string,
  launch: Launch,
  directory: string,
): { key: string; value: unknown; at?: Place }[] {
  const entries = settingsToLoad(launch, directory).flatMap((document) =>
    entriesOf(isObject(document.value) && document.value[setting]).map(([key, value]) => ({
      key,
      value,
      at: document.placeOf([setting, key]),
    })),
  )
  return [...new Map(entries.map((entry) => [entry.key, entry])).values()]
}

function settingsToLoad(launch: Launch, directory: string): JsonDocument[] {
  const files = loadedSettingsPaths(launch, directory).flatMap((file) => readJsonFile(file) ?? [])
  return [...files, ...launch.settings].filter(({ syntaxError }) => !syntaxError)
}
