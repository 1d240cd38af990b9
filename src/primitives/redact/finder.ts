import { detached } from '../detached.js'
import { cutsIn, remainsOf } from './cuts.js'
import { base64Forms, LINE_WRAP, secretPartsOf, SHORTEST_PART, SPACING, spellingsOf } from './forms.js'
import { shapesIn } from './shapes.js'
import { viewsOf, type Range, type View } from './view.js'

/** Room for the largest private key, and for a colour code after each character of a token. */
const LEAST_REACH = 8192
/** Keys, names and the like. They are most of a stream's strings, and few of them are new. */
export const SHORT_CHARACTERS = 100
const MOST_REMEMBERED = 10_000

export interface Found {
  label: string
  range: Range
}

/** Finds known secrets and well-known shapes, in every view of a text. */
export class Finder {
  /** How many characters one secret can span. */
  reach = LEAST_REACH
  /** From each form to its label. */
  private readonly forms = new Map<string, string>()
  private readonly spacedForms = new Map<string, string>()
  /** Short texts that were searched for all these forms, and hold none. */
  private readonly cleanTexts = new Set<string>()

  learn(secret: string, label: string): void {
    this.cleanTexts.clear()
    for (const part of secretPartsOf(secret)) {
      const spellings = spellingsOf(part)
      for (const form of [...spellings, ...base64Forms(part)])
        this.forms.set(form, this.forms.get(form) ?? label)
      for (const form of spellings.map((each) => each.replace(SPACING, ' ').trim()))
        if (form.includes(' ') && form.length >= SHORTEST_PART) this.spacedForms.set(form, label)
      this.reach = Math.max(this.reach, 4 * part.length)
    }
  }

  /** In no order, and some overlap. A long text is read in windows, which keeps its views small. */
  find(text: string): Found[] {
    const isShort = text.length <= SHORT_CHARACTERS
    if (isShort && this.cleanTexts.has(text)) return []
    const found: Found[] = []
    const step = 8 * this.reach
    for (let offset = 0, isLast = false; !isLast; offset += step) {
      const end = offset + step + this.reach
      isLast = end >= text.length
      for (const view of viewsOf(text.slice(offset, end))) {
        for (const { label, range } of this.findInView(view))
          if (isLast || range[0] < step) found.push({ label, range: [offset + range[0], offset + range[1]] })
      }
    }
    if (this.cleanTexts.size === MOST_REMEMBERED) this.cleanTexts.clear()
    if (isShort && found.length === 0) this.cleanTexts.add(detached(text))
    return found
  }

  private findInView(view: View): Found[] {
    return [
      ...formsIn(view.replace(LINE_WRAP, ''), this.forms),
      ...(this.spacedForms.size > 0 ? formsIn(view.replace(SPACING, ' '), this.spacedForms) : []),
      ...shapesIn(view.text).map(({ label, range }) => ({ label, range: view.locate(range) })),
    ]
  }
}

function formsIn({ text, locate }: View, forms: Map<string, string>): Found[] {
  const found: Found[] = []
  const cuts = cutsIn(text)
  forms.forEach((label, form) => {
    for (let at = text.indexOf(form); at !== -1; at = text.indexOf(form, at + form.length))
      found.push({ label, range: locate([at, at + form.length]) })
    for (const cut of cuts)
      for (const range of remainsOf(form, text, cut)) found.push({ label, range: locate(range) })
  })
  return found
}
