import { parseDocument } from 'yaml'

const BLOCK = /^(\s*)---[ \t]*\r?\n(.*?)(^---|$(?![^]))/ms
const KEY = /^["']?([A-Za-z][\w-]*)["']?[ \t]*:(?=\s|$)/

/**
 * A Markdown file's frontmatter. The CLI takes YAML that a strict parser refuses, such as
 * `description: Use when: x`, so each top-level key is parsed on its own.
 */
export class Frontmatter {
  /** `late` has something before its opening line. */
  readonly shape: 'none' | 'closed' | 'late' | 'unclosed' = 'none'
  private readonly fields = new Map<string, { line: number; text: string }>()

  constructor(markdown: string) {
    const match = /^\s*---/.test(markdown) ? BLOCK.exec(markdown) : null
    if (!match) return
    const [, lead = '', body = '', closing] = match
    let field: { line: number; text: string } | undefined
    for (const [index, text] of body.split(/\r?\n/).entries()) {
      const key = KEY.exec(text)?.[1]
      if (key) this.fields.set(key, (field = { line: index + 1 + lead.split('\n').length, text }))
      else if (field) field.text += `\n${text}`
    }
    if (this.fields.size > 0) this.shape = lead ? 'late' : closing ? 'closed' : 'unclosed'
  }

  get keys(): string[] {
    return [...this.fields.keys()]
  }

  has(key: string): boolean {
    return this.fields.has(key)
  }

  lineOf(key: string): number | undefined {
    return this.fields.get(key)?.line
  }

  /** Undefined where the key is absent, or its value is no strict YAML. */
  valueOf(key: string): unknown {
    const document = parseDocument(this.fields.get(key)?.text ?? '', { logLevel: 'silent' })
    try {
      return document.errors.length > 0
        ? undefined
        : (document.toJS() as Record<string, unknown> | null)?.[key]
    } catch {
      // An unquoted glob reads as an alias, which cannot be resolved.
      return undefined
    }
  }
}
