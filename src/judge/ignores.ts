import picomatch from 'picomatch'
import type { Finding } from '../base/finding.js'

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
  const glob = slashed(pattern).replace(/^\.\//, '').replace(/\/$/, '/**')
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
  const path = slashed(name)
  const starts = folders.map((folder) => slashed(folder).replace(/\/?$/, '/'))
  return [name, ...starts.flatMap((start) => (path.startsWith(start) ? path.slice(start.length) : []))]
}

function slashed(path: string): string {
  return path.replaceAll('\\', '/')
}

function unslashed(text: string): string {
  return text.replaceAll('/', '∕')
}
