import { existsSync } from 'node:fs'
import path from 'node:path'
import type { Place } from '../primitives/finding.js'
import { isObject, type JsonObject } from '../primitives/json.js'
import { childrenOf, isInside, namesIn, realPath } from './folders.js'
import { isFile, readJsonFile, type JsonDocument, type JsonPath, type Section } from './json-file.js'
import { isSkillFolder, loadsFrom, readPromptFile, readPromptFiles, type PromptFile } from './prompt-files.js'
import { describeStray, type Stray } from './strays.js'

export const PLUGIN_MANIFEST = '.claude-plugin/plugin.json'
const COMPONENT_FILES = ['SKILL.md', 'hooks/hooks.json', 'monitors/monitors.json', '.mcp.json', '.lsp.json']
export const PLUGIN_FILES = [PLUGIN_MANIFEST, ...COMPONENT_FILES, 'hooks', 'settings.json']
const MARKDOWN_FOLDERS = ['commands', 'agents', 'output-styles']
const PATH_FIELDS = ['skills', 'commands', 'agents', 'outputStyles', 'hooks', 'mcpServers', 'lspServers']

export interface MissingPath {
  written: string
  /** The spelling of the same path that the CLI accepts. */
  meant?: string
  isFolderOfAgents?: boolean
  isInEntry: boolean
  path: JsonPath
  at?: Place
}

export interface EmptySkillPath {
  written: string
  /** The `SKILL.md` that it lacks. */
  skillFile: string
  /** The one file there that has this name in another case. */
  misnamed?: PromptFile
  at?: Place
}

export interface HookModule {
  file: string
  at?: Place
}

/** A plugin's folder, read for what should have loaded. */
export class PluginFolder {
  readonly root: string
  readonly manifest: JsonDocument | undefined
  /** Its entry in a marketplace, which may declare components too. */
  readonly entry: Section | undefined

  constructor(root: string, entry?: Section) {
    this.entry = entry
    this.root = realPath(root)
    this.manifest = readJsonFile(path.join(this.root, PLUGIN_MANIFEST))
  }

  get fields(): JsonObject {
    return isObject(this.manifest?.value) ? this.manifest.value : {}
  }

  get name(): string {
    return (
      this.declared('name')
        .map(({ value }) => value)
        .find((name) => typeof name === 'string') ?? path.basename(this.root)
    )
  }

  declares(field: string): boolean {
    return this.declared(field).length > 0
  }

  /** What the manifest or the entry names under a field, inside the plugin. */
  listedPaths(field: string): string[] {
    return this.declared(field)
      .flatMap(({ value }) => (typeof value === 'string' && /^\.(\/|$)/.test(value) ? this.file(value) : []))
      .filter((file) => isInside(this.root, file))
  }

  /** The paths of components that the manifest or the entry names, and that the CLI does not find. */
  missingPaths(): MissingPath[] {
    return PATH_FIELDS.flatMap((field) =>
      this.declared(field).flatMap(({ document, path: steps, value: written }) => {
        if (typeof written !== 'string') return []
        const named = {
          written,
          isInEntry: document !== this.manifest,
          path: steps,
          at: document.placeOf(steps),
        }
        const meant = localPathMeantBy(
          this.root,
          field === 'skills' ? written.replace(/(?<=.)\/SKILL\.md$/, '') : written,
        )
        if (meant && !named.isInEntry) {
          if (field === 'agents' && !isFile(this.file(meant))) return { ...named, isFolderOfAgents: true }
          if (meant !== written) return { ...named, meant }
        }
        return written.startsWith('.') && !existsSync(this.file(written)) ? named : []
      }),
    )
  }

  /** Listed folders of skills that are there, and have no `SKILL.md` in or directly below them. */
  emptySkillPaths(): EmptySkillPath[] {
    return this.declared('skills').flatMap(({ document, path: steps, value }) => {
      const [written, folder] = [String(value), this.file(String(value))]
      const names = namesIn(folder)
      const hasSkill = [folder, ...childrenOf(folder)].some(isSkillFolder)
      if (names.length === 0 || hasSkill || folder === this.file('skills') || folder === this.root) return []
      const [name, rival] = names.filter(
        (each) => /^skill\.md$/i.test(each) && isFile(path.join(folder, each)),
      )
      const misnamed = name && !rival ? readPromptFile('skill', folder, [name]) : undefined
      return { written, skillFile: path.join(folder, 'SKILL.md'), misnamed, at: document.placeOf(steps) }
    })
  }

  /** Each as `name` or `name@marketplace`. */
  dependencies(): string[] {
    return this.declared('dependencies').map(({ value }) =>
      isObject(value) ? [value.name, value.marketplace].filter(Boolean).join('@') : String(value),
    )
  }

  /** A manifest is optional, so a folder is a plugin if it has anything to load. */
  get hasComponents(): boolean {
    const holds = (folder: string, ending: string): boolean =>
      namesIn(this.file(folder)).some((name) => name.endsWith(ending))
    return (
      COMPONENT_FILES.some((file) => isFile(this.file(file))) ||
      holds('workflows', '.js') ||
      holds('themes', '.json') ||
      this.skillNames().length > 0 ||
      readPromptFiles(this.root, MARKDOWN_FOLDERS).prompts.some(({ kind, steps }) => loadsFrom(kind, steps))
    )
  }

  file(relative: string): string {
    return path.resolve(this.root, relative)
  }

  /** Component folders beside the manifest, which load only if it points at them. */
  misplacedFolders(): Stray[] {
    const declared = JSON.stringify([this.fields, this.entry?.value])
    return namesIn(this.file('.claude-plugin'))
      .filter((name) => [...MARKDOWN_FOLDERS, 'skills', 'hooks', 'monitors'].includes(name))
      .map((name) => ({ name, ...describeStray(this.root, `.claude-plugin/${name}`, name) }))
      .filter(
        ({ name, file, written, to, hasPrompts }) =>
          // A folder of scripts is no component, and a link to the right folder does no harm.
          (hasPrompts || isFile(path.join(file, `${name}.json`))) &&
          realPath(file) !== realPath(to) &&
          !declared.includes(written),
      )
  }

  hooks(): Section[] {
    return this.sections('hooks', 'hooks/hooks.json')
  }

  /** Scripts that the CLI loads into itself, where they can decide any call. */
  hookModules(): HookModule[] {
    return this.hooks().flatMap(({ document, path: steps, value }) => {
      const names: unknown[] = isObject(value) && Array.isArray(value.modules) ? value.modules : []
      return names.map((name, index) => ({
        file: path.resolve(path.dirname(document.file ?? this.root), String(name)),
        at: document.placeOf([...steps, 'modules', index]),
      }))
    })
  }

  servers(): Section[] {
    return this.sections('mcpServers', '.mcp.json')
  }

  languageServers(): Section[] {
    return this.sections('lspServers', '.lsp.json')
  }

  /** Unlike the other components, monitors in the manifest replace the default file. */
  monitors(): Section[] {
    const { experimental, monitors } = this.fields
    const nested = isObject(experimental) ? experimental.monitors : undefined
    const value = nested ?? monitors ?? 'monitors/monitors.json'
    if (typeof value === 'string') return this.wholeFile(value)
    return this.manifest
      ? [{ document: this.manifest, path: nested ? ['experimental', 'monitors'] : ['monitors'], value }]
      : []
  }

  /** Skills go by their folder or by the name in their frontmatter, and commands count as skills. */
  skillNames(): string[] {
    const roots = ['skills', this.fields.skills].flat().filter((folder) => typeof folder === 'string')
    const folders = roots.map((folder) => this.file(folder)).flatMap((root) => [root, ...childrenOf(root)])
    const skills = folders.filter(isSkillFolder).flatMap((folder) => {
      const declared = readPromptFile('skill', folder, ['SKILL.md']).frontmatter.valueOf('name')
      return [path.basename(folder), ...(typeof declared === 'string' ? [declared] : [])]
    })
    const commands = namesIn(this.file('commands')).filter((name) => name.endsWith('.md'))
    return [...skills, ...commands.map((name) => path.basename(name, '.md'))]
  }

  /** What the manifest and the entry say under a field, which holds one value or a list. */
  private declared(field: string): Section[] {
    const parents = [this.manifest && { document: this.manifest, path: [], value: this.fields }, this.entry]
    return parents.flatMap((parent) => {
      const value = isObject(parent?.value) ? parent.value[field] : undefined
      if (!parent || value === undefined) return []
      const section = { document: parent.document, path: [...parent.path, field], value }
      return Array.isArray(value)
        ? value.map((item: unknown, index) => ({ ...section, path: [...section.path, index], value: item }))
        : section
    })
  }

  /** A field holds paths and inline objects, and adds to the default file. */
  private sections(field: string, defaultFile: string): Section[] {
    const declared = this.declared(field)
    const named = declared.map(({ value }) => value).filter((value) => typeof value === 'string')
    const files = new Set(
      [defaultFile, ...named].filter((file) => file.endsWith('.json')).map((file) => this.file(file)),
    )
    return [
      ...[...files].flatMap((file) => this.wholeFile(file)),
      ...declared.filter(({ value }) => isObject(value)),
    ]
  }

  private wholeFile(file: string): Section[] {
    const document = readJsonFile(this.file(file))
    return document ? [{ document, path: [], value: document.value }] : []
  }
}

/** What one `plugin_dirs` entry asks for: the folder itself, or each plugin in it. */
export function pluginsIn(folder: string): PluginFolder[] {
  const whole = new PluginFolder(folder)
  if (whole.manifest || whole.hasComponents) return [whole]
  const visible = childrenOf(folder).filter((child) => !path.basename(child).startsWith('.'))
  const children = visible.map((child) => new PluginFolder(child))
  const isMeantAsPlugin = (child: PluginFolder): boolean =>
    child.manifest !== undefined || child.hasComponents || isFile(child.file('plugin.json'))
  return children.some(isMeantAsPlugin) ? children.filter(isMeantAsPlugin) : [whole]
}

/** The path with `./` and forward slashes, as the CLI needs it. Undefined unless it exists inside `root`. */
export function localPathMeantBy(root: string, written: string): string | undefined {
  const slashed = written.trim().replaceAll('\\', '/')
  const meant = /^\.(\/|$)/.test(slashed) ? slashed : `./${slashed.replace(/^\/+/, '')}`
  const file = path.resolve(root, meant)
  return slashed && isInside(root, file) && existsSync(file) ? meant : undefined
}
