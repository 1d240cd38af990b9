/** A hook's matcher is empty, a list of names, or a regular expression. */
export function isMatcherFor(matcher: string | undefined, tool: string): boolean {
  if (!matcher || matcher === '*') return true
  if (/^[\w\s|,-]+$/.test(matcher)) return matcher.split(/[\s|,]+/).includes(tool)
  try {
    return new RegExp(matcher).test(tool)
  } catch {
    return false
  }
}
