// Whether a call that was made is one that a permission rule describes.
import { homedir } from 'node:os'
import picomatch from 'picomatch'
import type { JsonObject } from '../primitives/json.js'
import { relativePath } from '../primitives/paths.js'
import { isTrialOption } from './deliveries.js'
import { isRuleForTool, matchesCommand, wildcardMatches, type PermissionRule } from './permission-rule.js'
import type { SimpleCommand } from './shell-line.js'
import { canonicalTool } from './tools.js'

/** A rule for one tool holds for these as well. */
const ALSO_FOR = new Map([
  ['Bash', ['Monitor']],
  ['Edit', ['Write', 'MultiEdit', 'NotebookEdit']],
])
const PATH_TOOLS = ['Read', 'Edit', 'Write', 'NotebookEdit']
/** The field that a rule's brackets are about, where it is no path or URL. */
const MAIN_FIELDS = new Map([
  ['Agent', 'subagent_type'],
  ['Monitor', 'command'],
  ['PowerShell', 'command'],
  ['Skill', 'skill'],
])
const PARAMETER = /^(\w+)\s*:\s*(.+)$/s

export function coversTool(rule: PermissionRule, tool: string): boolean {
  return isRuleForTool(rule, tool) || ALSO_FOR.get(rule.tool)?.includes(tool) === true
}

/** Such a rule is about the commands inside a call, and `describesCommand` decides. */
export function isCommandRule(rule: PermissionRule): rule is Required<PermissionRule> {
  return rule.tool === 'Bash' && rule.pattern !== undefined
}

/** False where its brackets hold something that no call of its tool can be matched with. */
export function canDescribeCall({ tool, pattern }: PermissionRule): boolean {
  const takesPattern = [...PATH_TOOLS, ...MAIN_FIELDS.keys(), 'Bash'].includes(canonicalTool(tool))
  return pattern === undefined || takesPattern || PARAMETER.test(pattern)
}

export function describesCommand(rule: PermissionRule, { text, layers, words }: SimpleCommand): boolean {
  const { pattern = '' } = rule
  if (words.some((word) => isTrialOption(word) && !pattern.includes(word))) return false
  if (/["']/.test(pattern)) return matchesCommand(rule, text)
  // The spaces of quoted text separate no words, so no wildcard finds a command in it.
  return layers.some((layer) =>
    matchesCommand(rule, layer.map((word) => word.replace(/\s/g, '\0')).join(' ')),
  )
}

/** `directory` is where the CLI ran. */
export function describesCall(
  rule: PermissionRule,
  tool: string,
  input: JsonObject,
  directory: string | undefined,
): boolean {
  const { pattern } = rule
  if (!coversTool(rule, tool) || isCommandRule(rule)) return false
  if (pattern === undefined) return true
  const [, parameter = '', wanted = ''] = PARAMETER.exec(pattern) ?? []
  if (Object.hasOwn(input, parameter) && wildcardMatches(wanted, String(input[parameter]))) return true
  if (tool === 'WebFetch')
    return parameter === 'domain' && URL.canParse(String(input.url))
      ? wildcardMatches(wanted, new URL(String(input.url)).hostname)
      : false
  if (PATH_TOOLS.includes(rule.tool))
    return matchesPath(pattern, String(input.file_path ?? input.notebook_path), directory)
  const value = input[MAIN_FIELDS.get(canonicalTool(tool)) ?? '']
  return typeof value === 'string' && matchesCommand({ tool: 'Bash', pattern }, value)
}

/** As in `.gitignore`: a bare name matches at any depth, and a folder holds all that is in it. */
function matchesPath(pattern: string, file: string, directory: string | undefined): boolean {
  const [start = ''] = /^(\/\/|~\/|\.?\/)/.exec(pattern) ?? []
  const glob = pattern.slice(start.length).replace(/\/$/, '')
  const base = start === '//' ? '/' : start === '~/' ? homedir() : directory
  const depth = base === undefined || (!start && !glob.includes('/')) ? '**/' : ''
  const matches = picomatch([`${depth}${glob}`, `${depth}${glob}/**`], { dot: true })
  // One slash starts at the project, but whoever writes `/tmp/review.md` means that file.
  return matches(relativePath(base ?? '/', file)) || (start === '/' && matches(relativePath('/', file)))
}
