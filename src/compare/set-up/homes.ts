// The folders that hold a set-up: the project's `.claude`, each package's, and each plugin's own.
import { posix } from 'node:path'
import type { Parent } from '../../checks/facts/change.js'
import { groupBy } from '../../primitives/groups.js'
import { isObject } from '../../primitives/json.js'
import type { Section } from '../../project/json-file.js'
import { isMemoryFile } from '../../project/memory-files.js'
import { isOwnFolderName, isTestsFolderName } from '../../project/packages.js'
import { PLUGIN_MANIFEST } from '../../project/plugin.js'
import { baseNameOf, folderOf, foldersFrom, isBelow, type Tree } from '../../project/tree.js'

const MARKETPLACE_MANIFEST = '.claude-plugin/marketplace.json'
const MARKER = /(?:^|\/)(\.claude|\.claude-plugin|\.mcp\.json)(?=\/|$)/

export interface Home {
  /** The folder that holds its skills, agents and commands. */
  folder: string
  /** Where its commands start. */
  directory: string
  /** Absent for the project. */
  parent?: Parent
  /** A plugin's manifest and marketplace entries. Absent for anything else. */
  manifests?: Section[]
}

export interface Homes {
  /** The deepest first, since a file belongs to the nearest. */
  homes: Home[]
  marketplaces: string[]
}

/** `directory` is where Claude Code starts, and `givenPlugins` are folders that a step names. */
export function homesIn(tree: Tree, directory: string, givenPlugins: string[]): Homes {
  const projects = new Set([directory])
  const [plugins, marketplaces] = [new Set(givenPlugins), new Set<string>()]
  for (const file of tree.paths) {
    const marker = MARKER.exec(file)
    if (!marker && !isMemoryFile(file)) continue
    const folder = marker ? file.slice(0, marker.index) : folderOf(file)
    if (!isOfSetUp(folder, directory, tree)) continue
    if (marker?.[1] !== '.claude-plugin') projects.add(folder)
    else if (isBelow(directory, folder)) {
      if (exists(posix.join(folder, PLUGIN_MANIFEST), tree)) plugins.add(folder)
      if (exists(posix.join(folder, MARKETPLACE_MANIFEST), tree)) marketplaces.add(folder)
    }
  }
  for (const { seen } of [...projects].flatMap((folder) => tree.filesAt(posix.join(folder, '.claude')))) {
    const folder = folderOf(folderOf(seen))
    if (seen.endsWith(`/${PLUGIN_MANIFEST}`)) plugins.add(folder)
    if (seen.endsWith(`/${MARKETPLACE_MANIFEST}`)) marketplaces.add(folder)
  }
  const entries = groupBy(
    [...marketplaces].flatMap((folder) => localEntries(folder, tree)),
    ({ root }) => root,
  )
  const pluginHomes = [...new Set([...plugins, ...entries.keys()])].map((folder) =>
    pluginHome(folder, entries.get(folder) ?? [], directory, tree),
  )
  // A plugin's memory file and `.mcp.json` are its own, and make no package of it.
  const isInPlugin = (folder: string): boolean =>
    !exists(posix.join(folder, '.claude'), tree) &&
    pluginHomes.some((plugin) => !isBelow(plugin.folder, directory) && isBelow(plugin.folder, folder))
  const projectHomes = [...projects]
    .filter((folder) => !isInPlugin(folder))
    .map((folder): Home => ({
      folder: posix.join(folder, '.claude'),
      directory: folder,
      parent: folder === directory ? undefined : { kind: 'package', name: folder || '.' },
    }))
  return {
    homes: [...pluginHomes, ...projectHomes].sort((a, b) => b.folder.length - a.folder.length),
    marketplaces: [...marketplaces].map((folder) => posix.join(folder, MARKETPLACE_MANIFEST)),
  }
}

export function sectionOf(file: string, tree: Tree): Section | undefined {
  const document = tree.jsonOf(tree.resolve(file).real ?? '')
  return document && { document, path: [], value: document.syntaxError ? undefined : document.value }
}

/** Where an entry's plugin lies, unless it is remote or outside the repository. */
export function rootOfEntry(entry: unknown, marketplace: unknown, folder: string): string | undefined {
  if (!isObject(entry) || typeof entry.source !== 'string') return undefined
  const { pluginRoot = '' } =
    isObject(marketplace) && isObject(marketplace.metadata) ? marketplace.metadata : {}
  const start = /^\.(\/|$)/.test(entry.source) ? '' : String(pluginRoot)
  const root = posix.join(folder, start, entry.source, '.').replace(/^\.$/, '')
  return root.startsWith('..') ? undefined : root
}

function exists(file: string, tree: Tree): boolean {
  const { real = '/', via } = tree.resolve(file)
  return via.length > 0 || tree.isFile(real) || tree.isFolder(real)
}

/** Fixtures, templates, a skill's material and other people's code are no part of it. */
function isOfSetUp(folder: string, directory: string, tree: Tree): boolean {
  if (isBelow(folder, directory)) return true
  if (!isBelow(directory, folder)) return false
  const between = foldersFrom(folder).filter((each) => !isBelow(each, directory))
  const isInTests = between.slice(1).some((each) => isTestsFolderName(baseNameOf(each)))
  return (
    !isInTests &&
    between.every((each) => isOwnFolderName(baseNameOf(each)) && !tree.listing.submodules.includes(each)) &&
    !between.slice(1).some((each) => tree.kindOf(`${each}/SKILL.md`))
  )
}

interface LocalEntry {
  root: string
  section: Section
  /** The name of its marketplace, where the entry is for that whole folder. */
  sharedName?: unknown
}

function localEntries(folder: string, tree: Tree): LocalEntry[] {
  const { document, value } = sectionOf(posix.join(folder, MARKETPLACE_MANIFEST), tree) ?? {}
  if (!document || !isObject(value) || !Array.isArray(value.plugins)) return []
  return value.plugins.flatMap((entry: unknown, index) => {
    const root = rootOfEntry(entry, value, folder)
    const section = { document, path: ['plugins', index], value: entry }
    return root === undefined ? [] : { root, section, sharedName: root === folder ? value.name : undefined }
  })
}

function pluginHome(folder: string, entries: LocalEntry[], directory: string, tree: Tree): Home {
  const manifest = sectionOf(posix.join(folder, PLUGIN_MANIFEST), tree)
  const nameIn = (section?: Section): unknown => isObject(section?.value) && section.value.name
  const names = [nameIn(manifest), entries[0]?.sharedName, nameIn(entries[0]?.section)]
  return {
    folder,
    directory,
    parent: { kind: 'plugin', name: names.find((name) => typeof name === 'string') ?? baseNameOf(folder) },
    manifests: [...(manifest ? [manifest] : []), ...entries.map(({ section }) => section)],
  }
}
