// Permission rules as the CLI reads them. It trims nothing, so a stray space makes another rule.
import { isObject } from '../primitives/json.js'
import { canonicalTool } from './tools.js'

export const EVERY_TOOL = '*'

export interface PermissionRule {
  /** As written. */
  tool: string
  /** What stands in the brackets. Absent where the rule is for the whole tool, as `Bash` and `Bash(*)` are. */
  pattern?: string
}

export function parseRule(text: string): PermissionRule {
  const [, tool = text, pattern] = /^([^(]+)\((.*)\)$/s.exec(text) ?? []
  return { tool, pattern: pattern === '*' ? undefined : pattern }
}

/** The entries of `permissions.allow`, `deny` or `ask` in a settings document, each at its position. */
export function rulesOf(settings: unknown, list: string): string[] {
  return isObject(settings) && isObject(settings.permissions)
    ? [settings.permissions[list] ?? []].flat().map(String)
    : []
}

/** The rules of a flag's value or a frontmatter key, which commas and spaces separate outside brackets. */
export function splitRules(list: unknown): string[] {
  return [list ?? []].flat().flatMap((each) => {
    const text = String(each)
    const isBalanced = text.split('(').length === text.split(')').length
    const rules = ['']
    let depth = 0
    for (const character of text) {
      if (character === '(') depth = isBalanced ? depth + 1 : 1
      if (character === ')') depth = Math.max(0, depth - 1)
      if (depth === 0 && ', '.includes(character)) rules.push('')
      else rules[rules.length - 1] += character
    }
    return rules.map((rule) => rule.trim()).filter(Boolean)
  })
}

/** Equal for two rules that the CLI has shown to decide alike. */
export function ruleKey(text: string): string {
  const rule = parseRule(text)
  const prefix = commandPrefixOf(rule)
  return JSON.stringify([toolOf(rule), prefix === undefined ? rule.pattern : { prefix }])
}

/** A path that starts with `!` takes files out of the rules before it. */
export function isException({ tool, pattern }: PermissionRule): boolean {
  return tool !== 'Bash' && pattern !== undefined && pattern.startsWith('!')
}

/** Whether the rule is about this tool: by its name, by a wildcard, or by its server's name. */
export function isRuleForTool(rule: PermissionRule, tool: string): boolean {
  const [own, name] = [toolOf(rule), canonicalTool(tool)]
  return wildcardMatches(own, name) || (/^mcp__(?!.*__)/.test(own) && name.startsWith(`${own}__`))
}

/**
 * Whether a Bash rule's pattern matches one simple command. Given another rule's pattern, whether it matches all that
 * one does. The CLI has the last word on a call: it also sees through wrappers, and distrusts options such as `-delete`.
 */
export function matchesCommand(rule: PermissionRule, command: string): boolean {
  if (rule.tool !== 'Bash') return false
  const prefix = commandPrefixOf(rule)
  if (prefix !== undefined) return `${command} `.startsWith(`${prefix} `)
  return rule.pattern === undefined || wildcardMatches(rule.pattern, command)
}

export function wildcardMatches(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*')
  const last = middle.pop()
  if (last === undefined) return text === first
  if (!text.startsWith(first)) return false
  let position = first.length
  for (const part of middle) {
    const found = text.indexOf(part, position)
    if (found === -1) return false
    position = found + part.length
  }
  return text.slice(position).endsWith(last)
}

/** Before a final `:*` a star is plain text. A final ` *` means the same only where it is the only star. */
export function commandPrefixOf({ tool, pattern = '' }: PermissionRule): string | undefined {
  if (tool !== 'Bash') return undefined
  return pattern.endsWith(':*') ? pattern.slice(0, -2) : /^([^*]*[^*\s]) \*$/.exec(pattern)?.[1]
}

function toolOf({ tool }: PermissionRule): string {
  return canonicalTool(tool).replace(/^(mcp__[^*]+)__\*$/, '$1')
}
