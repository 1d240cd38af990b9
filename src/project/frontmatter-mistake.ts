// The CLI says only "Unexpected token" of frontmatter that it cannot parse. This finds the line, and what is wrong in it.
import { splitFrontmatter, type Part } from './frontmatter-parts.js'
import { parseAsCli, parseStrictly, type Parsed } from './frontmatter-yaml.js'
import type { Frontmatter } from './frontmatter.js'

export interface FrontmatterMistake {
  line: number
  key?: string
  kind: 'no-space' | 'unindented' | 'colon' | 'quote' | 'backslash' | 'first-character' | 'other'
  /** The parser's own words. */
  message: string
}

export function mistakeIn({ block }: Frontmatter): FrontmatterMistake | undefined {
  const parts = splitFrontmatter(block.text)
  const joined = parts.find(({ key, lines: [first = ''] }) => key && /^[^:]+:\S/.test(first))
  if (joined) return { line: block.line + joined.index, key: joined.key, kind: 'no-space', message: '' }
  const failsBy = (parse: (yaml: string) => Parsed): Part | undefined =>
    parts.find(({ lines }) => parse(lines.join('\n')).error)
  // Beside a `|` or `>` block, the CLI refuses even a value that it would accept alone.
  const { key, index, lines } = failsBy(parseAsCli) ??
    failsBy(parseStrictly) ?? { index: 0, lines: block.text.split(/\r?\n/) }
  const yaml = lines.join('\n')
  const { error } = parseStrictly(yaml)
  if (!error) return undefined
  const within = yaml.trimEnd().slice(0, error.offset).split('\n').length - 1
  return {
    line: block.line + index + within,
    key,
    kind: kindOf(error.code, lines[within] ?? '', within === 0),
    message: error.message,
  }
}

function kindOf(code: string, line: string, isFirst: boolean): FrontmatterMistake['kind'] {
  const value = line.replace(/^\s*(- +)?([\w-]+:\s+)?/, '')
  if (!isFirst && /^[^\s-]/.test(line)) return 'unindented'
  if (code === 'BAD_DQ_ESCAPE') return 'backslash'
  if (/^["']/.test(value)) return 'quote'
  if (/^([*&!%@`[{]|- |[|>] \S)/.test(value)) return 'first-character'
  return /:(\s|$)/.test(value) || code === 'BLOCK_AS_IMPLICIT_KEY' ? 'colon' : 'other'
}
