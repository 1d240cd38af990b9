// Makes frontmatter valid YAML where it needs only quotes, a block scalar or a space, and keeps all its other lines.
import { stringify } from 'yaml'
import { isObject } from '../primitives/json.js'
import { PROSE_KEYS, splitFrontmatter, type Part } from './frontmatter-parts.js'
import { parseStrictly } from './frontmatter-yaml.js'

const BLOCK_HEADER = /^[|>][+-]?\s*(#.*)?$/

/** Undefined where some part could be meant in two ways. Lines end in `\n`. */
export function quotedFrontmatter(block: string): string | undefined {
  const parts = splitFrontmatter(block)
  const correction = parts.map((part, index) => corrected(part, index === parts.length - 1))
  if (correction.includes(undefined)) return undefined
  const yaml = correction.flat().join('\n')
  return isObject(parseStrictly(yaml).value) ? yaml : undefined
}

function corrected({ key, lines: written }: Part, isLast: boolean): string[] | undefined {
  if (!key) return written
  const lines = written.with(0, written[0]?.replace(/^([^:]+:)(?=\S)/, '$1 ') ?? '')
  if (isValid(lines.join('\n'))) return lines
  const end = lines.findLastIndex((line) => !/^(#|\s*$)/.test(line)) + 1
  const own = lines.slice(0, end)
  const correction = PROSE_KEYS.includes(key) ? correctedProse(own, isLast) : correctedData(own)
  return correction && [...correction, ...lines.slice(end)]
}

function correctedProse([first = '', ...rest]: string[], isLast: boolean): string[] | undefined {
  const [, head = '', value = ''] = /^([^:]+:\s*)(.*)$/s.exec(first.trimEnd()) ?? []
  if (rest.length === 0) return withHead(head, quoted(value))
  const text = rest.join('\n')
  const hasExamples = text.includes('<example>')
  // Where the closing line was forgotten, a later `---` makes the prompt itself look like more description.
  if (!hasExamples && (/^(#|```)/m.test(text) || (isLast && /^\s*\n\S/m.test(text)))) return undefined
  if (BLOCK_HEADER.test(value)) {
    const indent = /^ */.exec(rest.find((line) => line.trim()) ?? '')?.[0]
    return [first, ...(indent ? rest.map((line) => line.replace(/^(?=\S)/, indent)) : indented(rest))]
  }
  if (/^["']/.test(value)) return withHead(head, requoted([value, ...indented(rest)].join('\n')))
  if (/^[[{|>]/.test(value)) return undefined
  // Lines that were wrapped stay one paragraph.
  const isWrapped = rest.every((line) => /^\s+[^\s<-]/.test(line))
  const margin = Math.min(...rest.map((line) => (line.trim() ? line.search(/\S/) : Infinity)))
  const lines = [...(value ? [value] : []), ...rest.map((line) => line.slice(margin))]
  return [`${head.trimEnd()} ${isWrapped ? '>-' : '|-'}`, ...indented(lines)]
}

/** Such as a list of globs, or a hook's command. */
function correctedData(lines: string[]): string[] | undefined {
  // A line of a block scalar is text, and must stay as it is.
  if (lines.some((line) => /[:-]\s+[|>][+-]?\s*$/.test(line))) return undefined
  const correction = lines.map((written) => {
    const line = written.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length))
    const [, head = '', value = '', comment = ''] =
      /^(\s*(?:- +)?(?:[\w-]+:(?:\s+|$))?)(.*?)(\s+#.*|\s*)$/s.exec(line) ?? []
    if (!head.trim() || isValid(`key: ${value}`)) return line
    // A list, a map or an alias may be meant as what it is.
    const text = /^([[{]|\*[\w-]+$)/.test(value) ? undefined : quoted(value)
    return text && head + text + comment
  })
  return correction.every((line) => line !== undefined) ? correction : undefined
}

export function quoted(value: string): string | undefined {
  const [mark = ''] = /^["']/.exec(value) ?? []
  // In `"a" or "b"`, the first quotes close, and so are part of the text.
  const isEnclosed = mark && !new RegExp(`^${mark}[^${mark}]*[^\\s\\\\${mark}]${mark}[\\s,.:;/]`).test(value)
  return isEnclosed
    ? requoted(value)
    : stringify(value, { defaultStringType: 'QUOTE_DOUBLE', doubleQuotedAsJSON: true }).trimEnd()
}

/** Escapes the quotes inside a quoted value. Undefined for one that is never closed. */
function requoted(value: string): string | undefined {
  const [, mark, inner = ''] = /^(["'])(.*)\1$/s.exec(value) ?? []
  if (!mark) return undefined
  if (mark === "'") return `'${inner.replace(/''?/g, "''")}'`
  const escapes = inner.match(/\\./g) ?? []
  const wrong = escapes.filter((escape) => !isValid(`"${escape}"`))
  // In `C:\new\dir`, one backslash would be a line end and the other not.
  if (wrong.length > 0 && escapes.some((escape) => /[a-z]/i.test(escape) && !wrong.includes(escape)))
    return undefined
  return `"${inner.replace(/\\.|"/g, (found) => (found === '"' || wrong.includes(found) ? `\\${found}` : found))}"`
}

function withHead(head: string, value: string | undefined): string[] | undefined {
  return value === undefined ? undefined : [head + value]
}

function indented(lines: string[]): string[] {
  return lines.map((line) => (line.trim() ? `  ${line}` : line))
}

function isValid(yaml: string): boolean {
  return !parseStrictly(yaml).error
}
