// A hook's matcher as the CLI reads it: a plain list of words matches whole names, and anything else is a regular expression.
import { namesForHooks } from './tools.js'

export type Matcher =
  | { kind: 'any' }
  /** A space does not separate two names, and a matcher of spaces alone has none. */
  | { kind: 'names'; names: string[] }
  /** One that is no valid regular expression has no `pattern`, and never fires. */
  | { kind: 'pattern'; source: string; pattern?: RegExp }

export function parseMatcher(source: string | undefined): Matcher {
  if (!source || source === '*' || source === '.*') return { kind: 'any' }
  if (/^[\w|, -]+$/.test(source))
    return { kind: 'names', names: source.split(/[|,]/).flatMap((name) => name.trim() || []) }
  try {
    return { kind: 'pattern', source, pattern: new RegExp(source) }
  } catch {
    return { kind: 'pattern', source }
  }
}

export function firesFor(matcher: Matcher, tool: string): boolean {
  if (matcher.kind === 'any') return true
  return namesForHooks(tool).some((name) =>
    matcher.kind === 'names' ? matcher.names.includes(name) : matcher.pattern?.test(name),
  )
}
