import path from 'node:path'
import type { Place } from '../primitives/finding.js'
import { entriesOf, isObject } from '../primitives/json.js'
import { readJsonFile, type JsonDocument, type Section } from './json-file.js'
import type { DeclaredCommand } from './scripts.js'

export interface DeclaredServer {
  /** As the CLI reports it: a plugin's server is `plugin:<plugin>:<server>`. */
  name: string
  origin: 'project' | 'input' | 'plugin'
  entry: unknown
  document: JsonDocument
  at?: Place
}

/** The CLI reads `.mcp.json` in every folder up to the root. The nearest comes last, since it wins. */
export function projectServerFiles(directory: string): JsonDocument[] {
  const parent = path.dirname(directory)
  const own = readJsonFile(path.join(directory, '.mcp.json'))
  return [...(parent === directory ? [] : projectServerFiles(parent)), ...(own ? [own] : [])]
}

export function serversInFile(document: JsonDocument, origin: 'project' | 'input'): DeclaredServer[] {
  const value = isObject(document.value) ? document.value.mcpServers : undefined
  return serversIn({ document, path: ['mcpServers'], value }, origin, '')
}

/** A plugin may leave out the `mcpServers` key. */
export function serversOfPlugin(section: Section, plugin: string): DeclaredServer[] {
  const { document, path: at, value } = section
  const isKeyed = isObject(value) && 'mcpServers' in value
  const servers = isKeyed ? { document, path: [...at, 'mcpServers'], value: value.mcpServers } : section
  return serversIn(servers, 'plugin', `plugin:${plugin}:`).filter(({ entry }) => isObject(entry))
}

function serversIn(
  { document, path: at, value }: Section,
  origin: DeclaredServer['origin'],
  prefix: string,
): DeclaredServer[] {
  return entriesOf(value).map(([name, entry]) => ({
    name: prefix + name,
    origin,
    entry,
    document,
    at: document.placeOf([...at, name]),
  }))
}

/** It was meant to declare servers, and is not of the shape that the CLI reads. */
export function lacksServerList({ value, syntaxError }: JsonDocument): boolean {
  if (syntaxError || !isObject(value)) return true
  return !isObject(value.mcpServers) && Object.keys(value).some((name) => name !== '$schema')
}

export function commandsOfServer({ name, entry, at }: DeclaredServer): DeclaredCommand[] {
  if (!isObject(entry) || typeof entry.command !== 'string') return []
  const args = Array.isArray(entry.args) ? entry.args.map(String) : []
  return [{ runner: { kind: 'server', name }, command: entry.command, args, place: () => at }]
}

/** The `${VAR}` references in an entry. */
export function variablesIn(entry: unknown): { name: string; hasDefault: boolean }[] {
  const matches = (JSON.stringify(entry) ?? '').matchAll(/\$\{([A-Za-z_]\w*)(:-)?(?:(?<=:-)|\})/g)
  return [...matches].map(([, name = '', fallback]) => ({ name, hasDefault: fallback !== undefined }))
}
