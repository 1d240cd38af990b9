// The one place where untrusted text is made safe for HTML.

/** HTML that we wrote. Any other value that goes into `markup` is text, and is escaped. */
export class Markup {
  readonly html: string

  constructor(html: string) {
    this.html = html
  }
}

export type Part = Markup | string | number | false | null | undefined | Part[]

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** Attributes must be in double quotes. Line breaks of the template are dropped, with their indentation. */
export function markup(template: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(template.map((own, index) => own.replace(/\n\s*/g, '') + htmlOf(parts[index])).join(''))
}

function htmlOf(part: Part): string {
  if (part instanceof Markup) return part.html
  if (Array.isArray(part)) return part.map(htmlOf).join('')
  if (part === false || part === null || part === undefined) return ''
  return String(part).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '')
}

/** A message with its backtick pairs as code. */
export function withCode(message: string): Part {
  return message
    .split(/(?<!`)`([^`\n]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? markup`<code>${part}</code>` : part))
}

export function preformatted(text: string | undefined, kind = ''): Part {
  return text?.trim() && markup`<pre class="${kind}">${text.trimEnd()}</pre>`
}
