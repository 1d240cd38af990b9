// Permission rules as text: the spellings that certainly mean the same, and the names that certainly cover others.
import type { Item } from '../compare/inventory.js'
import { hasException } from '../rules/settings/grants.js'

export const EVERY_TOOL = '*'

export interface ParsedRule {
  tool: string
  /** Absent where the rule is for the whole tool. */
  pattern?: string
}

export function parseRule(rule: string): ParsedRule {
  const [, name = rule, written] = /^([^(]+)\((.*)\)$/s.exec(rule.trim()) ?? []
  const tool = name
    .trim()
    .replace(/^Task$/, 'Agent')
    .replace(/^(mcp__.+)__\*$/, '$1')
  const pattern = tool === 'Bash' ? written?.replace(/:\*$/, ' *') : written
  return { tool, pattern: pattern === '' || (pattern === '*' && tool === 'Bash') ? undefined : pattern }
}

/** Equal for two rules that certainly mean the same. */
export function spellingOf(rule: string): string {
  return JSON.stringify(parseRule(rule))
}

export function ruleItem(rule: string, fields: Omit<Item, 'name' | 'meanings'>): Item {
  const opposite = fields.role === 'limits' ? 'grants' : 'limits'
  return {
    ...fields,
    name: rule,
    meanings: [spellingOf(rule)],
    ...(hasException(rule) && { role: opposite }),
  }
}

export function coversByName(wide: ParsedRule, narrow: ParsedRule): boolean {
  if (wide.pattern !== undefined) return wide.tool === narrow.tool && wide.pattern === narrow.pattern
  if (wide.tool.endsWith('*')) return narrow.tool.startsWith(wide.tool.slice(0, -1))
  return (
    wide.tool === narrow.tool ||
    (/^mcp__(?!.*__)/.test(wide.tool) && narrow.tool.startsWith(`${wide.tool}__`))
  )
}

/** A frontmatter's list of tools, as a YAML list or as one line. */
export function rulesIn(value: unknown): string[] {
  return [value ?? []].flat().flatMap((text) => String(text).match(/[^\s,(]+(\(.*?\)(?=[\s,]|$))?/g) ?? [])
}
