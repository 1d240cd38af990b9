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
  // Adding strings copies nothing, where `join` would copy the page once for each level.
  return new Markup(
    template.reduce((html, own, index) => html + own.replace(/\n\s*/g, '') + htmlOf(parts[index]), ''),
  )
}

function htmlOf(part: Part): string {
  if (part instanceof Markup) return part.html
  if (Array.isArray(part)) return part.reduce<string>((html, each) => html + htmlOf(each), '')
  if (part === false || part === null || part === undefined) return ''
  return String(part).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '')
}

/** A message with its backtick pairs as code. */
export function withCode(message: string): Part {
  return message
    .split(/(?<!`)`([^`\n]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? markup`<code>${part}</code>` : part))
}

/** For a model's Markdown. The backticks stay visible, since one inside a script looks the same as one around it. */
export function withVerbatimCode(text: string): Part {
  return text
    .split(/(^ *```[^]*?(?:^ *```+$|(?![^]))|`[^`\n]+`)/m)
    .map((part, index) =>
      index % 2 === 1 ? markup`<code${part.includes('\n') && markup` class="block"`}>${part}</code>` : part,
    )
}

export function preformatted(text: string | undefined, kind = ''): Part {
  return text?.trim() && markup`<pre class="${kind}">${text.trimEnd()}</pre>`
}
