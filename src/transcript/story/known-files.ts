import { applyEdit, decodeExcerpt, showsLines, type Excerpt } from '../stream/decode-read.js'
import type { EditRequest, Texts } from '../stream/decode-edit.js'

const MOST_CHARACTERS = 3e6

interface Known {
  characters: number
  /** Most files that are read are never edited, so a result is parsed only on demand. */
  excerpt(): Excerpt
}

/** What the run last read or wrote of each file. The result of a subagent's edit does not say what the file held. */
export class KnownFiles {
  /** The oldest first. */
  private readonly files = new Map<string, Known>()
  private characters = 0

  read(file: string, result: string, limit: number): void {
    if (showsLines(result))
      this.keep(file, { characters: result.length, excerpt: () => decodeExcerpt(result, limit) })
  }

  /** Records an edit that succeeded. Returns the lines around it before and after, where they are known. */
  edit(
    file: string,
    edit: EditRequest | undefined,
    wholeText?: string,
  ): (Texts & { firstLine: number }) | undefined {
    const known = this.files.get(file)?.excerpt()
    const texts = known && edit && applyEdit(edit, known)
    const whole = wholeText ?? (edit?.replaces === 'file' ? edit.after : undefined)
    const excerpt =
      whole === undefined
        ? texts && { ...known, text: texts.after }
        : { text: whole, firstLine: 1, isWholeFile: true }
    if (excerpt) this.keep(file, { characters: excerpt.text.length, excerpt: () => excerpt })
    else this.forget(file)
    return texts && { ...texts, firstLine: known.firstLine }
  }

  private keep(file: string, known: Known): void {
    this.forget(file)
    this.files.set(file, known)
    this.characters += file.length + known.characters
    while (this.characters > MOST_CHARACTERS) this.forget(this.files.keys().next().value ?? '')
  }

  private forget(file: string): void {
    const known = this.files.get(file)
    if (known && this.files.delete(file)) this.characters -= file.length + known.characters
  }
}
