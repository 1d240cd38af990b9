// The hooks, skills, agents and other components of the project or of one plugin, in one shape for both.
import path from 'node:path'
import type { Checkout } from './checkout.js'
import { danglingAmong, type DanglingLink } from './folders.js'
import { withFiles } from './hook-files.js'
import { commandsOf, hooksIn, hooksInFrontmatter, type DeclaredHook, type WrittenHook } from './hooks.js'
import type { Import } from './imports.js'
import type { Section } from './json-file.js'
import type { MarkdownFile } from './markdown-file.js'
import type { Marketplace } from './marketplace.js'
import { memoryPaths } from './memory-files.js'
import { commandsOfMonitors } from './monitors.js'
import { readPluginPrompts } from './plugin-prompts.js'
import { PLUGIN_FILES, type HookModule, type PluginFolder } from './plugin.js'
import { PROMPT_FOLDERS, readPromptFiles, type PromptFile, type PromptKind } from './prompt-files.js'
import { unreadyScripts, type UnreadyScript } from './scripts.js'
import { commandsOfServer, serversOfPlugin, type DeclaredServer } from './servers.js'
import { straysOfPlugin, straysOfProject, type Stray } from './strays.js'
import { unparsableScriptsIn, type UnparsableScript } from './workflow-scripts.js'

export interface ComponentSet {
  /** Absent for the project. One that `isFound` is published by the repository, and was not named by an input. */
  plugin?: { name: string; isFound: boolean }
  /** The folder that holds its components, with a separator at the end. */
  home: string
  hooks: DeclaredHook[]
  hookModules?: HookModule[]
  scripts: UnreadyScript[]
  prompts: PromptFile[]
  /** The kinds whose files the manifest lists, which then need not lie in their default folders. */
  listedKinds: PromptKind[]
  unparsableWorkflows: UnparsableScript[]
  danglingLinks: DanglingLink[]
  /** Files and folders that lie near a place where the CLI looks, each with that place. */
  strays: Stray[]
}

/** An `AGENTS.md` that does not load because of the `CLAUDE.md` in `by`. */
export interface HiddenMemory extends MarkdownFile {
  /** Its path from the workspace. */
  name: string
  by: MarkdownFile
  /** How `by` would import it, where both belong to one folder. */
  importPath?: string
}

export interface Repo {
  componentSets: ComponentSet[]
  /** The marketplace that `check` found. */
  marketplace?: Marketplace
  /** `check` was given nothing, and the working directory holds nothing. */
  isEmpty: boolean
  /** Memory files, rule files, and the documents that they import. */
  memory: MarkdownFile[]
  imports: Import[]
  /** Memory files and imports that are too large to load. */
  oversizedMemory: { file: string; bytes: number }[]
  hiddenMemory: HiddenMemory[]
  /** Dangling links in the place of the project's JSON files. */
  danglingSettings: DanglingLink[]
  danglingServerFiles: DanglingLink[]
  danglingMarketplace: DanglingLink[]
  /** Hooks in files that the CLI does not read them from. */
  strayHooks: { file: string; hooks: WrittenHook[] }[]
  /** Servers in files that the CLI does not read them from. */
  strayServers: (DeclaredServer & { isCertain: boolean })[]
}

/** `hooks` are those of the settings that loaded. */
export function readProject(checkout: Checkout, hooks: WrittenHook[], isLoaded: boolean): ComponentSet {
  const { directory: root } = checkout
  const { prompts, danglingLinks } = readPromptFiles(
    path.join(root, '.claude'),
    isLoaded ? Object.keys(PROMPT_FOLDERS) : [],
  )
  const all = [...hooks, ...prompts.filter(({ kind }) => kind !== 'rule file').flatMap(hooksInFrontmatter)]
  const memory = isLoaded ? memoryPaths(root) : []
  return {
    home: path.join(root, '.claude', path.sep),
    hooks: withFiles(all, checkout),
    scripts: unreadyScripts(commandsOf(all), { root, kind: 'project' }, checkout),
    prompts,
    listedKinds: [],
    unparsableWorkflows: isLoaded ? unparsableScriptsIn(path.join(root, '.claude', 'workflows')) : [],
    danglingLinks: withGeneratedTargets([...danglingLinks, ...danglingAmong(memory)], checkout),
    strays: isLoaded ? straysOfProject(root) : [],
  }
}

/** Entries of a marketplace may share one folder, which is then read once for all of them. */
export function readPluginComponents(
  folders: [PluginFolder, ...PluginFolder[]],
  isFound: boolean,
  checkout: Checkout,
): ComponentSet {
  const [first] = folders
  const { root } = first
  const { prompts, danglingLinks, listedKinds } = readPluginPrompts(folders)
  const hooks = [
    ...distinctSections(folders.flatMap((folder) => folder.hooks())).flatMap(hooksIn),
    ...prompts.filter(({ kind }) => kind === 'skill').flatMap(hooksInFrontmatter),
  ]
  // A published plugin's server may be down for lack of a login here, so its scripts are checked by reading.
  const servers = isFound ? distinctSections(folders.flatMap((folder) => folder.servers())) : []
  const commands = [
    ...commandsOf(hooks),
    ...first.monitors().flatMap(commandsOfMonitors),
    ...servers.flatMap((section) => serversOfPlugin(section, first.name)).flatMap(commandsOfServer),
  ]
  return {
    plugin: { name: first.name, isFound },
    home: path.join(root, path.sep),
    hooks: withFiles(hooks, checkout, root),
    hookModules: folders.flatMap((folder) => folder.hookModules()),
    scripts: unreadyScripts(commands, { root, kind: isFound ? 'found plugin' : 'plugin' }, checkout),
    prompts,
    listedKinds,
    unparsableWorkflows: first.declares('workflows') ? [] : unparsableScriptsIn(first.file('workflows')),
    danglingLinks: withGeneratedTargets(
      [...danglingLinks, ...danglingAmong(PLUGIN_FILES.map((name) => first.file(name)))],
      checkout,
    ),
    strays: straysOfPlugin(root, (field) => folders.some((folder) => folder.declares(field))),
  }
}

function withGeneratedTargets(links: DanglingLink[], { isGenerated }: Checkout): DanglingLink[] {
  return links.map((link) => {
    const target = path.resolve(path.dirname(link.file), link.target)
    return { ...link, mayBeMade: isGenerated(target) || isGenerated(target + path.sep) }
  })
}

function distinctSections(sections: Section[]): Section[] {
  return [
    ...new Map(
      sections.map((section) => [`${section.document.file} ${section.path.join()}`, section]),
    ).values(),
  ]
}
