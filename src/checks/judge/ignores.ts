import picomatch from 'picomatch'
import type { Finding } from '../../primitives/finding.js'
import { relativePath } from '../../primitives/paths.js'

export interface Ignore {
  rule: string
  /** A glob for the whole subject or file path. */
  pattern?: string
}

export function ignoreText({ rule, pattern }: Ignore): string {
  return pattern ? `${rule} ${pattern}` : rule
}

/** A file's path may be written from any of the `folders`. */
export function matcherFor(
  { rule, pattern }: Ignore,
  folders: string[],
): (ruleId: string, finding: Finding) => boolean {
  if (!pattern) return (ruleId) => ruleId === rule
  const glob = pattern.replaceAll('\\', '/').replace(/^\.\//, '').replace(/\/$/, '/**')
  const options = { dot: true, nonegate: true }
  const isPath = picomatch(glob, options)
  // A subject such as `Read(a/b)` is no path: its brackets are text, and `*` spans a slash.
  const isSubject = picomatch(unslashed(pattern).replace(/[()|]/g, '\\$&'), options)
  return (ruleId, { subject, at }) =>
    ruleId === rule &&
    (spellingsOf(subject, folders).some((name) => name === pattern || isSubject(unslashed(name))) ||
      spellingsOf(at?.file, folders).some((file) => file === glob || isPath(file)))
}

function spellingsOf(name: string | undefined, folders: string[]): string[] {
  if (!name) return []
  return [name, ...folders.map((folder) => relativePath(folder, name))].filter(Boolean)
}

function unslashed(text: string): string {
  return text.replaceAll('/', '∕')
}
