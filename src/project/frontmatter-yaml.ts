// How the CLI parses frontmatter: as YAML and, failing that, once more with the likely culprits quoted.
import { parseDocument, visit } from 'yaml'

export interface Parsed {
  value?: unknown
  error?: { code: string; message: string; offset: number }
}

/** Longer frontmatter can take many seconds to parse, and is left to the CLI. */
export const MOST_CHARACTERS = 50_000

export function parseStrictly(yaml: string): Parsed {
  if (yaml.length > MOST_CHARACTERS) return {}
  const document = parseDocument(yaml.replace(/\r(?!\n)/g, '\n'), {
    logLevel: 'silent',
    prettyErrors: false,
    uniqueKeys: false,
  })
  const [first] = document.errors
  if (first) return { error: { code: first.code, message: first.message, offset: first.pos[0] } }
  try {
    return { value: document.toJS() }
  } catch (error) {
    // An unquoted glob reads as an alias, which cannot be resolved.
    let offset = 0
    visit(document, { Alias: (_, { range }) => ((offset = range?.[0] ?? 0), visit.BREAK) })
    return { error: { code: 'BAD_ALIAS', message: (error as Error).message, offset } }
  }
}

/** For files that no CLI was asked about, and to explain what one refused. */
export function parseAsCli(yaml: string): Parsed {
  const strict = parseStrictly(yaml)
  return strict.error ? parseStrictly(yaml.split(/\r?\n/).map(forgiven).join('\n')) : strict
}

function forgiven(line: string): string {
  const [, key, value = ''] = /^([A-Za-z_-]+):\s+(.+)$/.exec(line) ?? []
  if (!key) return line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length))
  const isKept =
    /^(["']).*\1$/.test(value) ||
    !/[{}[\]*&#!|>%@`]|: /.test(value) ||
    (/^\[.*\]$/.test(value) && Array.isArray(parseStrictly(value).value))
  return isKept ? line : `${key}: ${JSON.stringify(value)}`
}
