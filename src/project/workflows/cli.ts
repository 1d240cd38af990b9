// What the CLI of a step gets.
import type { Place } from '../../primitives/finding.js'
import { JsonDocument } from '../json-file.js'
import { splitRules } from '../permission-rule.js'
import type { Arguments } from './flags.js'
import { givenIn, type Given } from './unknown.js'
import type { Written } from './written.js'

export interface StepCli {
  allowed: Grant[]
  disallowed: Grant[]
  /** `--dangerously-skip-permissions` shows as `bypassPermissions`. Absent where nothing sets one. */
  permissionMode?: Grant
  /** Those of the input `settings`, which become the user's, and then those of `--settings`. */
  settings: JsonSource[]
  mcpConfigs: JsonSource[]
  /** The action's own MCP servers. `github_inline_comment` and `github_ci` start only on a pull request. */
  ownServers: string[]
  /** Names to install, folders and addresses. */
  plugins: Given[]
  marketplaces: Given[]
  directories: Given[]
  /** Every other flag, under its long name. */
  flags: { name: string; values: Given[]; at: Place }[]
  /** `written` is the input, the script or the file in which its text stands. */
  prompt?: Given & { written: Written }
  /** Text that may stand for any flags at all. */
  unknown: Given[]
  /** What is written and does not arrive. */
  losses: Loss[]
}

export interface Grant extends Given {
  /** The action adds it by itself. */
  isBuiltIn?: true
}

/** JSON, or the path of a file that holds it. */
export interface JsonSource extends Given {
  /** From the repository's root. */
  file?: string
  /** Absent where the file is not in the repository, or its path is unknown. */
  document?: JsonDocument
}

export interface Loss {
  kind:
    | 'unquoted-rule'
    | 'changed-rule'
    | 'variable'
    | 'comment'
    | 'backslash'
    | 'stray'
    | 'repeated'
    | 'mcp-file'
    | 'prompt-as-value'
    | 'unsplittable'
  /** As it is written. */
  text: string
  flag?: string
  /** The input or the script that holds it. */
  written: Written
}

/** Reads a file by the path that a step gives. Undefined where that is no path in the repository. */
export type OpenFile = (given: string) => { file: string; text?: string } | undefined

export function emptyCli(): StepCli {
  const rules = { allowed: [], disallowed: [], directories: [] }
  const sources = { settings: [], mcpConfigs: [], ownServers: [], plugins: [], marketplaces: [] }
  return { ...rules, ...sources, flags: [], unknown: [], losses: [] }
}

/** `flags` are masked words of `written`. */
export function addFlags(cli: StepCli, flags: Arguments['flags'], written: Written, open: OpenFile): void {
  const given = (masked: string): Given => givenIn(written, masked)
  for (const { name, values } of flags) {
    const sources = (): JsonSource[] => values.map((value) => jsonSource(given(value), open))
    if (name === '--allowedTools') cli.allowed.push(...splitRules(values).map(given))
    else if (name === '--disallowedTools') cli.disallowed.push(...splitRules(values).map(given))
    else if (name === '--permission-mode' && values[0]) cli.permissionMode = given(values[0])
    else if (name === '--settings') cli.settings.push(...sources())
    else if (name === '--mcp-config') cli.mcpConfigs.push(...sources())
    else if (name === '--plugin-dir' || name === '--plugin-url') cli.plugins.push(...values.map(given))
    else if (name === '--add-dir') cli.directories.push(...values.map(given))
    else if (given(name).isUnknown) cli.unknown.push(given([name, ...values].join(' ')))
    else if (name !== SKIP && name !== '--print')
      cli.flags.push({ name, values: values.map(given), at: given(name).at })
  }
  if (flags.some(({ name }) => name === SKIP))
    cli.permissionMode = { ...given(SKIP), text: 'bypassPermissions' }
}

const SKIP = '--dangerously-skip-permissions'

export function isInlineJson(text: string): boolean {
  return text.trimStart().startsWith('{')
}

export function jsonSource(given: Given, open: OpenFile): JsonSource {
  if (isInlineJson(given.text)) return { ...given, document: new JsonDocument(given.text) }
  const { file, text } = open(given.text.trim()) ?? {}
  if (text === undefined) return { ...given, file }
  return { ...given, file, isUnknown: false, document: new JsonDocument(text, file) }
}
