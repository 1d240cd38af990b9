// Turns a set-up's files into items. Every file gets a reader, and one that no reader explains is an item by its bytes.
import type { Parent } from '../../checks/facts/change.js'
import { groupBy } from '../../primitives/groups.js'
import { isObject } from '../../primitives/json.js'
import { baseNameOf, folderOf, foldersFrom, type Tree } from '../../project/tree.js'
import type { FileKind, SetUp, SetUpFile } from '../set-up/files.js'
import { sectionOf, type Home } from '../set-up/homes.js'
import { pluginHookItems } from './hooks.js'
import { digestOf, type Item } from './item.js'
import { manifestItems, marketplaceItems } from './plugins.js'
import { promptOf } from './prompt.js'
import { promptItems } from './prompts.js'
import type { CliAnswers, Reading } from './reading.js'
import { programItems, serverItems } from './servers.js'
import { settingItems } from './settings.js'
import { stepItems } from './steps.js'

// prettier-ignore
const JSON_KINDS: FileKind[] = ['settings', 'given settings', 'servers', 'hooks', 'language servers', 'monitors', 'manifest', 'marketplace']
const PROMPT_KINDS: FileKind[] = ['skill', 'command', 'agent']

export function itemsOfFiles(setUp: SetUp, answers?: CliAnswers): Item[] {
  const { tree } = setUp
  const byHome = groupBy(
    setUp.files.filter(({ real }) => tree.kindOf(real)),
    ({ home }) => home,
  )
  const ofHomes = new Map(
    [...new Set([...setUp.homes, ...byHome.keys()])].map((home) => [
      home,
      itemsOfHome(byHome.get(home) ?? [], { ...setUp, home, answers }),
    ]),
  )
  const grants = (folder: string): boolean =>
    [...ofHomes].some(([home, items]) => home.folder === folder && home.manifests && items.some(isPower))
  const marketplaces = setUp.files.flatMap(({ kind, seen, real, home }) => {
    const section = kind === 'marketplace' ? sectionOf(real, tree) : undefined
    return section ? marketplaceItems(seen, section, { ...setUp, home, answers }, grants) : []
  })
  const steps = stepItems({
    ...setUp,
    home: { ...(setUp.homes.find(({ parent }) => !parent) as Home), directory: '' },
  })
  return withNamedVariables([...[...ofHomes.values()].flat(), ...marketplaces, ...steps], tree)
}

function isPower({ role, isPartOfParent }: Item): boolean {
  return ['grants', 'guards', 'unknown'].includes(role) && !isPartOfParent
}

function itemsOfHome(files: SetUpFile[], reading: Reading): Item[] {
  const { home, tree, answers } = reading
  const { parent, manifests, folder } = home
  const skills = new Map(
    files.flatMap((file) =>
      file.kind === 'skill' ? [[folderOf(file.seen), promptOf(file, reading).name]] : [],
    ),
  )
  const parentOf = ({ seen }: SetUpFile): Parent | undefined => {
    const name = foldersFrom(folderOf(seen)).flatMap((each) =>
      each === folder ? [] : (skills.get(each) ?? []),
    )[0]
    return name === undefined ? parent : { kind: 'skill', name }
  }
  const readable = files.filter((file) => isReadable(file, reading))
  const unreadable = files.filter((file) => !isReadable(file, reading))
  const settings = (['settings', 'given settings'] as const).flatMap((kind) => {
    const documents = readable.flatMap((file) => (file.kind === kind && tree.jsonOf(file.real)) || [])
    // `settings.local.json` sorts last, and so wins.
    const values = documents
      .toSorted((a, b) => ((a.file ?? '') < (b.file ?? '') ? -1 : 1))
      .map((document) => ({
        document,
        value: answers?.keptSettings?.get(document.file ?? '') ?? document.value,
      }))
    return settingItems(values, kind === 'settings', reading)
  })
  const items = [
    ...settings,
    ...(manifests ?? []).flatMap((section) => manifestItems(section, reading)),
    ...readable.flatMap((file) => itemsOfFile(file, parentOf(file), reading)),
    ...unreadable.map((file) => unreadableItem(file, tree)),
  ].map((item) => ({ parent, ...item }))
  return manifests && files.length > 0 ? [...pluginItems(home, items, reading), ...items] : items
}

function pluginItems(
  { parent, folder, manifests = [] }: Home,
  items: Item[],
  { tree, answers }: Reading,
): Item[] {
  const name = parent?.name ?? ''
  const at = manifests[0]?.document.placeOf([...manifests[0].path, 'name'])
  const isUnloaded =
    answers?.unloadedPlugins.has(tree.onDisk(tree.resolve(folder).real ?? folder)) && items.some(isPower)
  return [
    { kind: 'plugin', name, role: 'offers', at },
    ...(isUnloaded
      ? [{ kind: 'unloaded', name, parent, role: 'unknown', at, isPartOfParent: true } as const]
      : []),
  ]
}

function isReadable({ real, kind }: SetUpFile, { tree, answers }: Reading): boolean {
  if (PROMPT_KINDS.includes(kind)) return tree.textOf(real) !== undefined
  if (!JSON_KINDS.includes(kind)) return true
  const value = sectionOf(real, tree)?.value
  return (
    (isObject(value) || (kind === 'monitors' && Array.isArray(value))) &&
    !answers?.ignoredSettings.has(tree.onDisk(real))
  )
}

function unreadableItem({ real }: SetUpFile, tree: Tree): Item {
  const isHere = tree.textOf(real) !== undefined
  const at = tree.jsonOf(real)?.syntaxError?.at ?? { file: tree.onDisk(real) }
  return {
    kind: isHere ? 'unloaded' : 'file',
    name: real,
    role: isHere ? 'hides' : 'unknown',
    at,
    meanings: [real + tree.idOf(real)],
  }
}

function itemsOfFile(file: SetUpFile, parent: Parent | undefined, reading: Reading): Item[] {
  const { real, seen, kind } = file
  const { tree, home } = reading
  if (PROMPT_KINDS.includes(kind)) return promptItems(file, reading)
  const section = JSON_KINDS.includes(kind) ? sectionOf(real, tree) : undefined
  if (section && kind === 'hooks') return pluginHookItems(section, folderOf(seen), reading)
  if (section && kind === 'servers') return serverItems(section, reading)
  if (section && (kind === 'language servers' || kind === 'monitors')) return programItems(section, reading)
  // The other JSON files are read together with their kin, and the policy with the step's inputs.
  if (section || kind === 'policy') return []
  const inHome = seen.slice(home.folder.length)
  const bytes = {
    name: real,
    parent,
    at: { file: tree.onDisk(real) },
    slot: inHome,
    meanings: [digestOf([inHome, withoutVersion(real, tree) ?? tree.idOf(real)])],
  }
  if (kind === 'submodule')
    return [{ ...bytes, kind, role: 'unknown', value: tree.listing.entries.get(real)?.id?.slice(0, 7) }]
  // Where a link leads into the repository, the files behind it tell the rest.
  const isHarmless = kind === 'link' ? tree.resolve(real).real !== undefined : kind !== 'unknown'
  const hasOwnRow = parent !== undefined && parent.kind !== 'package'
  return isHarmless
    ? [
        {
          ...bytes,
          kind: kind === 'instructions' ? kind : 'file',
          role: 'informs',
          isPartOfParent: hasOwnRow,
        },
      ]
    : [{ ...bytes, kind: 'file', role: 'unknown', endsWithParent: true }]
}

/** A plugin's version stands in its `package.json` too. */
function withoutVersion(file: string, tree: Tree): unknown {
  if (!/^package(-lock)?\.json$/.test(baseNameOf(file))) return undefined
  const value = sectionOf(file, tree)?.value
  if (!isObject(value)) return undefined
  const bare = (entry: unknown): unknown =>
    isObject(entry) ? { ...entry, version: undefined, description: undefined } : entry
  return bare({
    ...value,
    packages: isObject(value.packages) ? { ...value.packages, '': bare(value.packages['']) } : undefined,
  })
}

/** A size or a timeout grants nothing, unless a command or a script reads it. */
function withNamedVariables(items: Item[], tree: Tree): Item[] {
  const commands = items.flatMap(({ command }) => command ?? [])
  const isNamed = (name: string): boolean =>
    commands.some(
      ({ line, reach }) =>
        line.includes(name) || reach.files.some((file) => tree.textOf(file)?.includes(name)),
    )
  return items.map((item) =>
    item.kind === 'variable' && item.role === 'informs' && isNamed(item.name)
      ? { ...item, role: 'unknown' }
      : item,
  )
}
