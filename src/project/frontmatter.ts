import { parseStrictly } from './frontmatter-yaml.js'

/** The CLI ends the block at the next `---`, wherever in a line that stands. */
const BLOCK = /^(---[^\S\n]*\n)(.*?)(---|$)/s
/** What people put before a block, which the CLI then does not see: space, comments or a title. */
const LEAD = /^\s*(?:<!--(?:(?!-->).)*-->\s*)*(?:# [^\n]*\n\s*)?/s
const KEY = /^["']?([A-Za-z][\w-]*)["']?[ \t]*:(?=\s|$)/

interface Field {
  line: number
  /** Where its line starts in the file's text. */
  start: number
  text: string
}

/**
 * A Markdown file's frontmatter. The CLI takes YAML that a strict parser refuses, such as
 * `description: Use when: x`, so each top-level key is parsed on its own.
 */
export class Frontmatter {
  /** `late` has something before its opening line. */
  readonly shape: 'none' | 'closed' | 'late' | 'unclosed' = 'none'
  /** What stands before the opening line. */
  readonly lead: string = ''
  /** The text between the two `---`, with the offset and the line at which it starts. */
  readonly block = { text: '', start: 0, line: 1 }
  /** Where a `---` inside a line ends the block early, with the keys that are lost after it. */
  readonly cut: { line: number; lostKeys: string[] } | undefined
  /** The CLI takes the block for frontmatter, even where all of it is indented. */
  readonly isRead: boolean = false
  private readonly fields = new Map<string, Field>()

  constructor(markdown: string) {
    const [lead = ''] = LEAD.exec(markdown) ?? []
    const [, opening, text = '', closing] = BLOCK.exec(markdown.slice(lead.length)) ?? []
    if (!opening || (lead.trim() && !closing)) return
    this.lead = lead
    this.isRead = !lead && Boolean(closing)
    this.block = { text, start: lead.length + opening.length, line: lead.split('\n').length + 1 }
    const lines = text.split('\n')
    let { start } = this.block
    let field: Field | undefined
    for (const [index, line] of lines.entries()) {
      const key = KEY.exec(line)?.[1]
      if (key) this.fields.set(key, (field = { line: this.block.line + index, start, text: `${line}\n` }))
      else if (field) field.text += `${line}\n`
      start += line.length + 1
    }
    if (this.fields.size === 0) return
    this.shape = lead ? 'late' : closing ? 'closed' : 'unclosed'
    if (this.shape === 'closed' && lines.at(-1)) {
      const lostKeys = keysBeforeClosingLine(markdown.slice(this.block.start + text.length))
      this.cut = lostKeys && { line: this.block.line + lines.length - 1, lostKeys }
    }
  }

  get keys(): string[] {
    return [...this.fields.keys()]
  }

  has(key: string): boolean {
    return this.fields.has(key)
  }

  fieldOf(key: string): Field | undefined {
    return this.fields.get(key)
  }

  lineOf(key: string): number | undefined {
    return this.fields.get(key)?.line
  }

  /** Undefined where the key is absent, or its value is no strict YAML. */
  valueOf(key: string): unknown {
    const { value } = parseStrictly(this.fields.get(key)?.text ?? '')
    return (value as Record<string, unknown> | null | undefined)?.[key]
  }
}

/** Undefined unless all that follows the first line, up to a line of `---`, looks like more frontmatter. */
function keysBeforeClosingLine(rest: string): string[] | undefined {
  const lines = rest.split('\n').slice(1)
  const end = lines.findIndex((line) => /^\S/.test(line) && !KEY.test(line) && !line.startsWith('- '))
  return lines[end]?.trim() === '---'
    ? lines.slice(0, end).flatMap((line) => KEY.exec(line)?.[1] ?? [])
    : undefined
}
