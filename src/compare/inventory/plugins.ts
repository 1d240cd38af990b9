// A plugin's manifest and a marketplace's entries, key by key.
import type { Parent } from '../../checks/facts/change.js'
import { entriesOf, isObject } from '../../primitives/json.js'
import type { Section } from '../../project/json-file.js'
import { folderOf } from '../../project/tree.js'
import { MANIFEST_PATHS } from '../set-up/files.js'
import { rootOfEntry } from '../set-up/homes.js'
import { pluginHookItems } from './hooks.js'
import { digestOf, keyItem, type Item } from './item.js'
import type { Reading } from './reading.js'
import { programItems, serverItems } from './servers.js'

// prettier-ignore
const NEUTRAL_KEYS = [
  '$schema', 'name', 'displayName', 'version', 'description', 'author', 'owner', 'homepage', 'repository', 'license', 'keywords',
  'category', 'tags', 'icon', 'metadata',
]
const SHOWN_IN_A_SOURCE = ['repo', 'ref', 'sha', 'version', 'package', 'path']

/** `section` is a manifest or an entry. Its `source` is the marketplace's to explain. */
export function manifestItems({ document, path, value }: Section, reading: Reading): Item[] {
  const isEntry = path.length > 0
  // Several entries may share one folder.
  const prefix =
    isEntry && isObject(value) && value.name !== reading.home.parent?.name ? `${String(value.name)}.` : ''
  return entriesOf(value).flatMap(([key, inner]): Item[] => {
    const at = document.placeOf([...path, key])
    if (isEntry && key === 'source') return []
    if (NEUTRAL_KEYS.includes(key)) {
      const shown = key === 'version' ? String(inner) : undefined
      return [{ ...keyItem(prefix + key, inner, at, 'informs'), value: shown, isPartOfParent: true }]
    }
    if (isEntry && key === 'strict' && typeof inner === 'boolean')
      return [{ ...keyItem(prefix + key, inner, at), isPartOfParent: true }]
    if (key === 'dependencies' && Array.isArray(inner))
      return inner.map((each: unknown) => ({
        kind: 'plugin',
        name: String(isObject(each) ? each.name : each),
        role: 'guards',
        at,
        meanings: [digestOf(each)],
        endsWithParent: true,
      }))
    if (key === 'experimental' && isObject(inner))
      return manifestItems({ document, path: [...path, key], value: inner }, reading)
    if (!Object.hasOwn(MANIFEST_PATHS, key)) return [keyItem(prefix + key, inner, at)]
    const isList =
      Array.isArray(inner) && (key !== 'monitors' || inner.every((each) => typeof each === 'string'))
    const parts = isList
      ? inner.map((each: unknown, index) => ({ path: [...path, key, index], value: each }))
      : [{ path: [...path, key], value: inner }]
    return parts.flatMap((part) => componentItems(key, { document, ...part }, reading))
  })
}

function componentItems(key: string, section: Section, reading: Reading): Item[] {
  const { document, path, value } = section
  const at = document.placeOf(path)
  if (typeof value === 'string') {
    // The files there have readers of their own. A remote plugin's, a bundle and an address have none.
    const isRead =
      reading.homes.includes(reading.home) && /^\.(\/|$)/.test(value) && !path.includes('experimental')
    const item = isRead
      ? { ...keyItem(`${key}: ${value}`, true, at, 'informs'), isPartOfParent: true }
      : keyItem(key, value, at)
    return [{ ...item, variant: digestOf(value) }]
  }
  if (key === 'hooks') return pluginHookItems(section, reading.home.folder, reading)
  if (key === 'mcpServers' && isObject(value)) return serverItems(section, reading)
  if ((key === 'lspServers' || key === 'monitors') && typeof value === 'object' && value)
    return programItems(section, reading)
  return [keyItem(key, value, at)]
}

/** A local entry's other keys are read with its plugin. `grants` says whether the plugin in a folder does. */
export function marketplaceItems(
  file: string,
  { document, value }: Section,
  reading: Reading,
  grants: (folder: string) => boolean,
): Item[] {
  const seen = new Set<string>()
  return entriesOf(value).flatMap(([key, inner]): Item[] => {
    const at = document.placeOf([key])
    // Under another name, nothing that the settings enable is found.
    if (key !== 'plugins' || !Array.isArray(inner))
      return [
        {
          ...keyItem(`marketplace ${key}`, inner, at, NEUTRAL_KEYS.includes(key) ? 'informs' : 'unknown'),
          ...(key === 'name' && { role: 'offers', slot: 'name' }),
        },
      ]
    return inner.flatMap((entry: unknown, index): Item[] => {
      const path = [key, index]
      if (!isObject(entry) || typeof entry.name !== 'string')
        return [keyItem('an entry of the marketplace', entry, document.placeOf(path))]
      const { name, source } = entry
      const root = rootOfEntry(entry, value, folderOf(folderOf(file)))
      // Of two entries with one name, the first wins.
      const meanings = [digestOf([name, root ?? source, seen.has(name)])]
      seen.add(name)
      const item = {
        kind: 'plugin',
        name,
        variant: 'entry',
        at: document.placeOf([...path, 'source']),
        meanings,
        fields: sourceFields(root ?? source),
      } as const
      if (root !== undefined) return [{ ...item, role: grants(root) ? 'grants' : 'offers' }]
      const parent: Parent = { kind: 'plugin', name }
      const remote = {
        ...reading,
        home: { folder: '.git', directory: reading.home.directory, parent, manifests: [] },
      }
      return [
        { ...item, role: 'grants' },
        ...manifestItems({ document, path, value: entry }, remote).map((each) => ({ parent, ...each })),
      ]
    })
  })
}

/** An address may hold a token, so only its host is shown. */
export function sourceFields(source: unknown): Item['fields'] {
  const shownOf = (key: string, value: unknown): string | undefined => {
    if (typeof value !== 'string') return undefined
    if (key === 'url') return URL.canParse(value) ? new URL(value).host : undefined
    return SHOWN_IN_A_SOURCE.includes(key) ? value.replace(/^([\da-f]{7})[\da-f]{33}$/, '$1') : undefined
  }
  const fields = entriesOf(isObject(source) ? source : { path: source })
  return Object.fromEntries(
    fields.map(([key, value]) => [key, { digest: digestOf(value), shown: shownOf(key, value) }]),
  )
}
