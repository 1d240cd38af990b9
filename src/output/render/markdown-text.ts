// The one place where untrusted text is made safe for Markdown.
import { inertText } from '../../primitives/log-text.js'
import { clip } from '../../primitives/phrases.js'

const ZERO_WIDTH_SPACE = '&#8203;'

/** Escapes markup and breaks what GitHub would link: URLs, mentions and references. */
export function literal(text: string): string {
  return inertText(text)
    .replace(/\s+/g, ' ')
    .replace(
      /[\\*[\]<>|~&!#$]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/|[\w+-]+:)|(?<=www)\.|(?<=^ ?)[-+=]|(?<=^ ?\d+)[.)](?= )/gi,
      '\\$&',
    )
    .replace(/(?<![a-z\d])@|#(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replaceAll('`', '&#96;')
}

/** A message on one line, with its backtick pairs as code. It is safe in a table's cell too. */
export function prose(message: string): string {
  return inertText(message)
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((part, index) =>
      index % 2 === 1 && !part.includes('|') ? `\`${part.replace(/\s+/g, ' ')}\`` : literal(part),
    )
    .join('')
}

export function codeSpan(name: string): string {
  const text = inertText(clip(name, 200)).replace(/\s+/g, ' ')
  if (text.includes('|') || !text) return literal(text)
  const fence = '`'.repeat(longestBacktickRun(text) + 1)
  return fence.length > 1 ? `${fence} ${text} ${fence}` : `\`${text}\``
}

export function codeBlock(text: string, language = 'text'): string {
  const body = inertText(text)
  const fence = '`'.repeat(Math.max(2, longestBacktickRun(body)) + 1)
  return `${fence}${language}\n${body}\n${fence}`
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0)
}

/** Cells must be Markdown already. A heading that ends in `:` aligns its column to the right. */
export function table(headings: string[], rows: string[][], most = 100): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`
  const head = [
    line(headings.map((each) => each.replace(/:$/, ''))),
    line(headings.map((each) => (each.endsWith(':') ? '--:' : '---'))),
  ]
  const rest = rows.length > most ? `\n\n${rows.length - most} more rows are in \`report.json\`.` : ''
  return [...head, ...rows.slice(0, most).map(line)].join('\n') + rest
}

/** The label must be our own text. */
export function folded(label: string, body: string): string {
  return `<details><summary>${label}</summary>\n\n${body}\n\n</details>`
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}
