// The files of a set-up, each with the kind that chooses its reader. One function serves the project, a package and a plugin.
import { posix } from 'node:path'
import { isObject } from '../../primitives/json.js'
import { portablePath } from '../../primitives/paths.js'
import { isProse, isTestOrSample } from '../../project/file-types.js'
import { isMemoryFile, memoryPaths } from '../../project/memory-files.js'
import { isOwnFolderName } from '../../project/packages.js'
import { settingsSourceOf } from '../../project/settings-files.js'
import { folderOf, isBelow, type Tree } from '../../project/tree.js'
import { isActionFile, isWorkflowFile } from '../../project/workflows/local-files.js'
import { readClaudeSteps, type ClaudeSteps } from '../../project/workflows/steps.js'
import { homesIn, type Home } from './homes.js'

// prettier-ignore
export type FileKind =
  | 'settings' | 'given settings' | 'servers' | 'hooks' | 'language servers' | 'monitors' | 'manifest' | 'marketplace' | 'policy'
  | 'skill' | 'command' | 'agent' | 'instructions' | 'docs' | 'link' | 'submodule' | 'unknown'

/** Where the CLI looks, from a `.claude` folder or a plugin's own. */
const PROMPT_PLACES: [RegExp, FileKind][] = [
  [/^skills\/[^/]+\/SKILL\.md$/, 'skill'],
  [/^commands\/.+\.md$/, 'command'],
  [/^agents\/.+\.md$/, 'agent'],
]
// prettier-ignore
const PLUGIN_PLACES: Record<string, FileKind> = {
  '.claude-plugin/plugin.json': 'manifest', 'hooks/hooks.json': 'hooks', '.mcp.json': 'servers', '.lsp.json': 'language servers',
  'monitors/monitors.json': 'monitors', 'settings.json': 'given settings', 'SKILL.md': 'skill',
}
// prettier-ignore
export const MANIFEST_PATHS: Record<string, FileKind> = {
  skills: 'skill', commands: 'command', agents: 'agent', outputStyles: 'instructions', hooks: 'hooks', mcpServers: 'servers',
  lspServers: 'language servers', monitors: 'monitors', workflows: 'unknown',
}
/** A plugin at the top of a repository is these, and what its manifest lists. */
// prettier-ignore
const TOP_OF_PLUGIN = [
  ...Object.keys(PLUGIN_PLACES), '.claude-plugin', 'skills', 'commands', 'agents', 'hooks', 'output-styles', 'monitors', 'workflows', 'bin',
]
const DOCS =
  /(^|\/)((docs?|references?)\/|\.(git(ignore|keep|attributes)|editorconfig|prettier[\w.]*)$)|^(readme|changelog|licen[cs]e|contributing)(\.(md|txt))?$/i
const IMPORT = /(?<=^|\s)@([\w.][^\s#]*?)[.,:;!?)]*(?=[\s#]|$)/g

export interface SetUpFile {
  /** The file that git knows. */
  real: string
  /** The path at which the CLI finds it, which may lead through a link. */
  seen: string
  kind: FileKind
  home: Home
}

/** Paths that a step names. They belong to the set-up wherever they lie. */
export interface StepPaths {
  directory: string
  plugins: string[]
  files: { file: string; kind: FileKind }[]
}

export interface SetUp {
  tree: Tree
  homes: Home[]
  files: SetUpFile[]
  workflows: ClaudeSteps
}

export function setUpIn(tree: Tree, given: StepPaths): SetUp {
  const { homes, marketplaces } = homesIn(tree, given.directory, given.plugins)
  const project = homes.find(({ parent }) => !parent) as Home
  const files: SetUpFile[] = []
  const taken = new Set<string>()
  const add = (start: string, home: Home, kindOf: (seen: string) => FileKind | undefined): void => {
    for (const { seen, real } of tree.filesAt(start)) {
      const entry = tree.kindOf(real)
      const kind = entry === 'link' || entry === 'submodule' ? entry : kindOf(seen)
      // At the top of a repository, `.mcp.json` is both the plugin's and the project's.
      const key = `${seen} ${real} ${kind === 'servers' ? home.folder : ''}`
      if (!kind || taken.has(key) || (kind === 'unknown' && taken.has(`${seen} ${real}`))) continue
      taken.add(key).add(`${seen} ${real}`)
      files.push({ seen, real, kind, home })
    }
  }
  for (const file of marketplaces) add(file, project, () => 'marketplace')
  for (const home of homes) {
    const { folder, directory, manifests } = home
    const inner = (seen: string): string => seen.slice(folder ? folder.length + 1 : 0)
    for (const { file, kind } of listedBy(home)) add(file, home, (seen) => listedKind(kind, file, seen))
    const isAtTop = manifests && isBelow(folder, directory)
    for (const start of isAtTop ? TOP_OF_PLUGIN.map((name) => posix.join(folder, name)) : [folder])
      add(start, home, (seen) => kindAt(inner(seen), seen, home))
    if (manifests) continue
    add(posix.join(directory, '.mcp.json'), home, () => 'servers')
    for (const file of memoryPaths(directory || '.')) add(portablePath(file), home, () => 'instructions')
  }
  for (const { file, kind } of given.files)
    add(file, kind === 'policy' ? project : { ...project, parent: { kind: 'file', name: file } }, () => kind)
  // An imported file may import in turn, and is then visited too.
  const memory = files.filter(
    ({ seen, kind }) => kind === 'instructions' && (isMemoryFile(seen) || seen.includes('.claude/rules/')),
  )
  for (const { real, home } of memory)
    for (const [, written = ''] of (tree.textOf(real) ?? '').matchAll(IMPORT)) {
      const [file, known] = [posix.join(folderOf(real), written), files.length]
      if (tree.isFile(tree.resolve(file).real ?? '/')) add(file, home, () => 'instructions')
      memory.push(...files.slice(known).filter((each) => isProse(each.real)))
    }
  const candidates = tree.paths.filter(
    (file) => isWorkflowFile(file) || (isActionFile(file) && file.split('/').every(isOwnFolderName)),
  )
  return {
    tree,
    homes,
    files,
    workflows: readClaudeSteps(candidates, (file) => tree.textOf(tree.resolve(file).real ?? '')),
  }
}

/** The paths that a plugin's manifest or entries name. */
export function listedBy({ folder, manifests = [] }: Home): { file: string; kind: FileKind }[] {
  return manifests.flatMap(({ value }) =>
    Object.entries(MANIFEST_PATHS).flatMap(([field, kind]) =>
      [isObject(value) && value[field]]
        .flat()
        .flatMap((written: unknown) =>
          typeof written === 'string'
            ? { file: posix.join(folder, written, '.').replace(/^\.$/, ''), kind }
            : [],
        ),
    ),
  )
}

function listedKind(kind: FileKind, listed: string, seen: string): FileKind | undefined {
  const inner = seen.slice(listed ? listed.length + 1 : 0)
  if (kind === 'skill' && /^([^/]+\/)?SKILL\.md$/.test(inner)) return kind
  if (kind === 'skill')
    return listed && !/\.claude-plugin|(^|\/)skills$/.test(listed) ? otherKind(inner) : undefined
  const isPrompt = kind === 'command' || kind === 'agent' || kind === 'instructions'
  return seen.endsWith(isPrompt ? '.md' : '.json') ? kind : otherKind(seen)
}

function kindAt(inner: string, seen: string, { manifests }: Home): FileKind | undefined {
  // A session's own work trees lie here, and nothing loads from them.
  if (!manifests && inner.startsWith('worktrees/')) return undefined
  if (!manifests && settingsSourceOf(seen) && !inner.includes('/')) return 'settings'
  const own = manifests && Object.hasOwn(PLUGIN_PLACES, inner) ? PLUGIN_PLACES[inner] : undefined
  return (
    own ??
    PROMPT_PLACES.find(([place]) => place.test(inner))?.[1] ??
    otherKind(inner.replace(/^skills\/[^/]+\//, ''))
  )
}

/** `inner` starts at a skill's folder, a plugin's or a `.claude`. */
function otherKind(inner: string): FileKind {
  // What is in `bin` joins the `PATH`, and what is in `workflows` loads, whatever it is called.
  if (/^(bin|workflows)\//.test(inner) && !isProse(inner)) return 'unknown'
  if (/^references?\//.test(inner) || (/^(rules|output-styles)\//.test(inner) && isProse(inner)))
    return 'instructions'
  if (DOCS.test(inner) || isTestOrSample(inner)) return 'docs'
  return isProse(inner) ? 'instructions' : 'unknown'
}
