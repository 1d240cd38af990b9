// The project and a plugin declare the same kinds of thing, so one reading serves both.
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
import { unreadHooksOf } from './unread-hooks.js'

export interface ComponentSet {
  /** Absent for the project. */
  plugin?: { name: string; isFound: boolean }
  /** The folder that holds its components, with a separator at the end. */
  home: string
  hooks: DeclaredHook[]
  /** A plugin's hooks in a file or under an event that the CLI does not read. */
  unreadHooks?: DeclaredHook[]
  hookModules?: HookModule[]
  scripts: UnreadyScript[]
  prompts: PromptFile[]
  /** The kinds whose files a manifest lists itself, so that the default folder's layout says little. */
  listedKinds: PromptKind[]
  danglingLinks: DanglingLink[]
  /** Files and folders that lie near a place where the CLI looks, each with that place. */
  strays: Stray[]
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
  /** Links that stand for the project's JSON files. */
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
    danglingLinks: [...danglingLinks, ...danglingAmong(memory)],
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
  // A found plugin's server may fail for what this runner lacks, so only its files can show a fault of its own.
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
    unreadHooks: withFiles(unreadHooksOf(first), checkout, root),
    scripts: unreadyScripts(commands, { root, kind: isFound ? 'found plugin' : 'plugin' }, checkout),
    prompts,
    listedKinds,
    danglingLinks: [...danglingLinks, ...danglingAmong(PLUGIN_FILES.map((name) => first.file(name)))],
    strays: straysOfPlugin(root, (field) => folders.some((folder) => folder.declares(field))),
  }
}

function distinctSections(sections: Section[]): Section[] {
  return [
    ...new Map(
      sections.map((section) => [`${section.document.file} ${section.path.join()}`, section]),
    ).values(),
  ]
}
