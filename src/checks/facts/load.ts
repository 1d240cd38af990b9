// What a live CLI and the checkout show beyond the stream. A replay has none of it.
import type { Place } from '../../primitives/finding.js'
import type { JsonObject } from '../../primitives/json.js'
import type { Repo } from '../../project/component-set.js'
import type { JsonDocument, JsonPath, Section } from '../../project/json-file.js'
import type { MarketplaceEntry } from '../../project/marketplace.js'
import type { EmptySkillPath, MissingPath } from '../../project/plugin.js'
import type { Stray } from '../../project/strays.js'
import type { AbsentPlugin, FailedInstall } from './installs.js'

/** Something that the CLI said of a file, in its own words. */
interface Complaint {
  message: string
  at?: Place
}

export interface Plugin {
  name: string
  id: string
  root: string
  /** `named` stands in `plugin_dirs` itself, and `in-folder` inside a folder that does. `enabled` is found and in use. */
  origin: 'named' | 'in-folder' | 'installed' | 'found' | 'enabled'
  state: 'loaded' | 'switched-off' | 'absent'
  exists: boolean
  hasComponents: boolean
  manifest?: JsonDocument
  entry?: MarketplaceEntry
  isOffByDefault: boolean
  dependencies: string[]
  /** Its JSON files. */
  documents: JsonDocument[]
  monitors: Section[]
  /** Filled in only where it has monitors, which may wait for one. */
  skills: string[]
  misplacedFolders: Stray[]
  missingPaths: MissingPath[]
  emptySkillPaths: EmptySkillPath[]
}

export interface PluginComplaint extends Complaint {
  /** A plugin's name, or the path or marketplace that stands for it. */
  plugin: string
  /** `load` is `init` or `plugin list`, and `dependency` is one kind of their errors. */
  channel: 'validator-error' | 'validator-warning' | 'log' | 'dropped-hook' | 'load' | 'dependency'
}

export interface Server {
  name: string
  /** The CLI's status, or `absent` for a declared server that it does not list. */
  status: string
  /** We waited for it, so `pending` is final. */
  wasAwaited?: true
  plugin?: string
  cause?: string
  unsetOption?: string
  toolCount?: number
  /** As the server calls them, without the `mcp__<server>__` that the CLI puts in front. */
  toolNames?: string[]
  /** As the checkout or the step declares it, with no variable expanded. It may hold secrets. */
  entry?: unknown
  /** Tools that it offers and that the CLI left out, with the CLI's reason. */
  droppedTools?: { name: string; reason: string }[]
  toolListError?: string
  /** Set where the CLI cut its instructions, in characters. */
  cutInstructions?: { length: number; limit: number }
  unsetVariables: string[]
  at?: Place
}

export interface SettingsFile {
  document: JsonDocument
  /** What the CLI kept of it. */
  kept: JsonObject
}

export interface Settings {
  files: SettingsFile[]
  /** Errors for which the CLI dropped a whole file. Inline settings have no place. */
  ignored: (Complaint & { key?: string; document?: JsonDocument })[]
  /** Entries that the CLI dropped, with its message where it logged one. */
  dropped: { key: string; entry?: string; message?: string; at?: Place; path?: JsonPath }[]
  /** The deny and ask rules, from files and flags. */
  guards: { list: string; rule: string; at?: Place; path?: JsonPath }[]
  /** Rules whose tool the CLI does not know. */
  unknownToolRules: string[]
  /** Rules whose path the CLI never matches. */
  unmatchedPathRules: string[]
  /** Rules whose braces the CLI reads as part of a name. */
  bracedRules: string[]
  /** Rules whose path has one slash, and leads to a folder that the project has or that git ignores. */
  projectPathRules: string[]
}

/** What the CLI offers to a prompt. */
export interface Offered {
  commands: { name: string; aliases: string[]; isBuiltIn: boolean }[]
  /** Without the CLI's own. */
  agents?: string[]
  /** What each of these settings may name. */
  choices: Partial<Record<'agent' | 'outputStyle', string[]>>
}

export interface ContextPart {
  kind: 'memory file' | 'skill' | 'agent' | 'MCP server'
  name: string
  tokens: number
}

/** A warning in the CLI's debug log that no rule of its own reports. */
export interface CliWarning {
  gate: 'context' | 'plugins' | 'settings'
  message: string
  file: string
}

export type Unanswered = 'validation' | 'plugins' | 'servers' | 'settings' | 'log' | 'cost'

export interface LoadFacts {
  repo: Repo
  failedInstalls: FailedInstall[]
  plugins: Plugin[]
  pluginComplaints: PluginComplaint[]
  /** Ids that `plugins` or `enabledPlugins` asks for, and that did not load. */
  absentPlugins: AbsentPlugin[]
  /** Ids of plugins that only a trusted checkout gets, and that this step can do without. */
  uncheckedPlugins: string[]
  /** Whether a prompt is to be sent in a workspace that the CLI does not trust. */
  isUntrustedRun: boolean
  servers: Server[]
  /** `.mcp.json` files of which no server loaded. */
  unreadServerFiles: JsonDocument[]
  settings: Settings
  /** The project's allow rules that the CLI left out because the workspace is not trusted. */
  untrustedRules: { rule: string; at?: Place }[]
  /** Start hooks that did not exit with 0, in the order in which they ended. */
  failedStartHooks: { command: string; plugin?: string; exitCode?: number }[]
  /** How many characters each start hook printed for the model. Empty where the CLI cut none. */
  startHookOutputs: { command: string; length: number }[]
  cliWarnings: CliWarning[]
  /** Markdown files whose frontmatter the CLI could not parse. */
  unparsedFrontmatter: { file: string; message: string }[]
  /** Fields of skills and agents that the CLI dropped. It names a file or, failing that, a name. */
  droppedFields: { kind?: string; key: string; message: string; name?: string; file?: string }[]
  offered: Offered
  /** The command that the prompt starts with. */
  promptCommand: { name: string; isInIgnoredProject: boolean }
  /** Largest first. */
  contextParts: ContextPart[]
  skillListing: { overflow?: { skills: number; characters: number; budget: number } }
  unanswered: Unanswered[]
}

export function tokensOf(parts: ContextPart[]): number {
  return parts.reduce((sum, { tokens }) => sum + tokens, 0)
}
