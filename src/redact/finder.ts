import { base64Forms, LINE_WRAP, partsOf, SHORTEST_PART, SPACING, spellingsOf } from './forms.js'
import { QuickTest } from './quick-test.js'
import { shapesIn } from './shapes.js'
import { viewsOf, type Range, type View } from './view.js'

/** Room for the largest private key, and for a colour code after each character of a token. */
const LEAST_REACH = 8192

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
  private quickTest: QuickTest | undefined

  learn(secret: string, label: string): void {
    for (const part of partsOf(secret)) {
      const spellings = spellingsOf(part)
      for (const form of [...spellings, ...base64Forms(part)])
        this.forms.set(form, this.forms.get(form) ?? label)
      for (const form of spellings.map((each) => each.replace(SPACING, ' ').trim()))
        if (form.includes(' ') && form.length >= SHORTEST_PART) this.spacedForms.set(form, label)
      this.reach = Math.max(this.reach, 4 * part.length)
    }
    this.quickTest = undefined
  }

  suspects(bytes: Buffer): boolean {
    return (this.quickTest ??= new QuickTest([...this.forms.keys()])).suspects(bytes)
  }

  /** In no order, and some overlap. A long text is read in windows, which keeps its views small. */
  *find(text: string): Generator<Found> {
    const step = 8 * this.reach
    for (let offset = 0; offset < text.length; offset += step) {
      for (const view of viewsOf(text.slice(offset, offset + step + this.reach))) {
        for (const { label, range } of this.findInView(view))
          if (range[0] < step) yield { label, range: [offset + range[0], offset + range[1]] }
      }
    }
  }

  private *findInView(view: View): Generator<Found> {
    yield* formsIn(view.replace(LINE_WRAP, ''), this.forms)
    if (this.spacedForms.size > 0) yield* formsIn(view.replace(SPACING, ' '), this.spacedForms)
    for (const { label, range } of shapesIn(view.text)) yield { label, range: view.locate(range) }
  }
}

function* formsIn({ text, locate }: View, forms: Map<string, string>): Generator<Found> {
  for (const [form, label] of forms) {
    for (let at = text.indexOf(form); at !== -1; at = text.indexOf(form, at + form.length))
      yield { label, range: locate([at, at + form.length]) }
  }
}
