import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { isObject, type JsonObject } from '../base/json.js'
import { isFile, readJsonFile, type JsonDocument, type JsonPath, type Section } from './json-file.js'

const MANIFEST = path.join('.claude-plugin', 'plugin.json')
const COMPONENT_FILES = ['SKILL.md', 'hooks/hooks.json', 'monitors/monitors.json', '.mcp.json', '.lsp.json']
const MARKDOWN_FOLDERS = ['commands', 'agents', 'output-styles']

/** A plugin's folder, read for what should have loaded. */
export class PluginFolder {
  readonly root: string
  readonly manifest: JsonDocument | undefined

  constructor(root: string) {
    this.root = existsSync(root) ? realpathSync(root) : root
    this.manifest = readJsonFile(path.join(this.root, MANIFEST))
  }

  get fields(): JsonObject {
    return isObject(this.manifest?.value) ? this.manifest.value : {}
  }

  get name(): string {
    return typeof this.fields.name === 'string' ? this.fields.name : path.basename(this.root)
  }

  /** A manifest is optional, so a folder is a plugin if it has anything to load. */
  get hasComponents(): boolean {
    const hasMarkdown = (folder: string): boolean =>
      namesIn(this.file(folder)).some((name) => name.endsWith('.md'))
    const hasFile = COMPONENT_FILES.some((file) => isFile(this.file(file)))
    return hasFile || MARKDOWN_FOLDERS.some(hasMarkdown) || this.skillNames().length > 0
  }

  file(relative: string): string {
    return path.resolve(this.root, relative)
  }

  /** Component folders beside the manifest, which load only if it points at them. */
  misplacedFolders(): string[] {
    const beside = namesIn(this.file('.claude-plugin')).filter(
      (name) => !this.manifest?.text.includes(`.claude-plugin/${name}`),
    )
    return beside.filter((name) => [...MARKDOWN_FOLDERS, 'skills', 'hooks', 'monitors'].includes(name))
  }

  hooks(): Section[] {
    return this.sections('hooks', 'hooks/hooks.json')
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
    const skills = folders.flatMap((folder) => {
      const file = path.join(folder, 'SKILL.md')
      if (!isFile(file)) return []
      return [
        path.basename(folder),
        ...(/^name:\s*["']?([\w.-]+)/m.exec(readFileSync(file, 'utf8'))?.slice(1) ?? []),
      ]
    })
    const commands = namesIn(this.file('commands')).filter((name) => name.endsWith('.md'))
    return [...skills, ...commands.map((name) => path.basename(name, '.md'))]
  }

  /** A manifest field holds a path, an inline object or a list of either, and adds to the default file. */
  private sections(field: string, defaultFile: string): Section[] {
    const declared = this.fields[field]
    const entries: [JsonPath, unknown][] = Array.isArray(declared)
      ? declared.map((value, index) => [[field, index], value])
      : [[[field], declared]]
    const named = entries.map(([, value]) => value).filter((value) => typeof value === 'string')
    const files = new Set(
      [defaultFile, ...named].filter((file) => file.endsWith('.json')).map((file) => this.file(file)),
    )
    const { manifest } = this
    const inline = entries.flatMap(([at, value]) =>
      manifest && isObject(value) ? [{ document: manifest, path: at, value }] : [],
    )
    return [...[...files].flatMap((file) => this.wholeFile(file)), ...inline]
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

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort()
  } catch {
    return []
  }
}

function childrenOf(folder: string): string[] {
  return namesIn(folder).map((name) => path.join(folder, name))
}
