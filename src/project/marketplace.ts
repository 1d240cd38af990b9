import { existsSync } from 'node:fs'
import path from 'node:path'
import { isObject, type JsonObject } from '../primitives/json.js'
import { childrenOf, isInside, realPath } from './folders.js'
import { isFile, readJsonFile, type JsonDocument, type Section } from './json-file.js'
import { localPathMeantBy, PluginFolder } from './plugin.js'

export interface MarketplaceEntry {
  name: string
  section: Section
  isRemote: boolean
  /** As written, where it is text. */
  source?: string
  /** Absent where the source is remote, or no path that the CLI takes. */
  root?: string
  exists: boolean
  /** For a source that leads nowhere: its corrected spelling, if exactly one folder fits. */
  meantSource?: string
}

export interface Marketplace {
  name?: string
  document: JsonDocument
  entries: MarketplaceEntry[]
  /** Manifests of plugins that lie beside the listed ones, and have no entry. */
  unlisted: { name: string; file: string }[]
}

export const MARKETPLACE_FILE = path.join('.claude-plugin', 'marketplace.json')

export function readMarketplace(
  root: string,
  file = path.join(root, MARKETPLACE_FILE),
): Marketplace | undefined {
  const document = readJsonFile(file)
  if (!document) return undefined
  const { name, metadata, plugins } =
    isObject(document.value) && !document.syntaxError ? document.value : ({} as JsonObject)
  const pluginRoot =
    isObject(metadata) && typeof metadata.pluginRoot === 'string' ? metadata.pluginRoot : undefined
  const entries = (Array.isArray(plugins) ? plugins : []).map((value: unknown, index) =>
    readEntry({ document, path: ['plugins', index], value }, root, pluginRoot),
  )
  return {
    name: typeof name === 'string' ? name : undefined,
    document,
    entries,
    unlisted: Array.isArray(plugins) && !document.syntaxError ? unlistedBeside(entries, root) : [],
  }
}

function readEntry(
  section: Section,
  marketplaceRoot: string,
  pluginRoot: string | undefined,
): MarketplaceEntry {
  const fields = isObject(section.value) ? section.value : {}
  const source = typeof fields.source === 'string' ? fields.source : undefined
  const base = /^\.(\/|$)/.test(source ?? '') ? '' : pluginRoot
  const root =
    source === undefined || base === undefined
      ? undefined
      : realPath(path.resolve(marketplaceRoot, base, source))
  const exists = root !== undefined && existsSync(root)
  const name = typeof fields.name === 'string' ? fields.name : `entry ${Number(section.path[1]) + 1}`
  const meantSource = exists || !source ? undefined : sourceMeantBy(source, marketplaceRoot, pluginRoot)
  return { name, section, isRemote: isObject(fields.source), source, root, exists, meantSource }
}

/** A source with `./` starts at the marketplace's root, even where `pluginRoot` is set. */
function sourceMeantBy(
  source: string,
  marketplaceRoot: string,
  pluginRoot: string | undefined,
): string | undefined {
  const [meant, rival] = [source, ...(pluginRoot ? [path.posix.join(pluginRoot, source)] : [])]
    .flatMap((written) => localPathMeantBy(marketplaceRoot, written) ?? [])
    .filter((local) => !isFile(path.join(marketplaceRoot, local)))
  return rival ? undefined : meant
}

function unlistedBeside(entries: MarketplaceEntry[], marketplaceRoot: string): Marketplace['unlisted'] {
  const roots = new Set(entries.flatMap(({ root }) => root ?? []))
  const names = new Set(entries.map(({ name }) => name))
  const parents = new Set([...[...roots].map(path.dirname), path.join(marketplaceRoot, 'plugins')])
  return [...parents]
    .filter((parent) => isInside(marketplaceRoot, parent))
    .flatMap(childrenOf)
    .filter((folder) => !roots.has(realPath(folder)) && !/^[._]|template/i.test(path.basename(folder)))
    .map((folder) => new PluginFolder(folder))
    .flatMap(({ name, manifest }) =>
      manifest?.file && !names.has(name) ? { name, file: manifest.file } : [],
    )
}
