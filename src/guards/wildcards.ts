// The `*` of a Bash rule. What is matched here only chooses calls and advice: the CLI decides every call.

/** Stands wherever a call needs a name. */
export const ANY_NAME = 'anything'

export function toolAndPattern(rule: string): { tool: string; pattern?: string } {
  const [, tool = rule, pattern] = /^([^(]+)\((.*)\)$/s.exec(rule) ?? []
  return { tool, pattern: pattern === '*' ? undefined : pattern?.trim() || undefined }
}

/** A text that the pattern matches. A `*` that touches a word stands for nothing. */
export function filled(pattern: string, name = ANY_NAME): string {
  return pattern
    .replace(/^\*+(?=[\w-])/, `${name} `)
    .replace(/(?<![^\s/=.:_@-])\*+(?![\w*-])/g, name)
    .replaceAll('*', '')
}

/** Whether a Bash rule matches a command. Given another rule's pattern, whether it matches all that one does. */
export function ruleMatches(rule: string, command: string): boolean {
  const { tool, pattern } = toolAndPattern(rule)
  if (tool !== 'Bash') return false
  if (pattern === undefined) return true
  // Before `:*` a star is plain text. After a pattern's only star, the space before it may be missing too.
  const prefix = pattern.endsWith(':*') ? pattern.slice(0, -2) : /^([^*]*) \*$/.exec(pattern)?.[1]
  if (prefix !== undefined) return !prefix.includes('*') && `${command} `.startsWith(`${prefix} `)
  return wildcardMatches(pattern, command)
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
