// Edits of a Markdown file's frontmatter, which leave all its other text as it was saved.
import { describeChange, editText, type Repair } from '../../../primitives/repair.js'
import { Frontmatter } from '../../../project/frontmatter.js'
import type { PromptFile } from '../../../project/prompt-files.js'

export function renameKey({ file }: PromptFile, key: string, meant: string): Repair | undefined {
  return editText(file, describeChange(key, meant), (text) => {
    const frontmatter = new Frontmatter(text)
    const field = frontmatter.fieldOf(key)
    if (!field || frontmatter.has(meant)) return undefined
    const start = field.start + field.text.indexOf(key)
    return { start, end: start + key.length, text: meant }
  })
}

/** Replaces one name in the value of a key. */
export function replaceName(
  { file }: PromptFile,
  key: string,
  name: string,
  meant: string,
): Repair | undefined {
  return editText(file, describeChange(name, meant), (text) => {
    const field = new Frontmatter(text).fieldOf(key)
    const words = [...(field?.text.matchAll(/\s#.*|\([^)]*\)|[^\s,"'[\](]+/g) ?? [])]
    const word = words.find(([written], index) => index > 0 && written === name)
    return (
      field &&
      word && { start: field.start + word.index, end: field.start + word.index + name.length, text: meant }
    )
  })
}

/** `rewrite` gets the text between the two `---` lines. */
export function rewriteBlock(
  { file }: PromptFile,
  description: string,
  rewrite: (block: string) => string | undefined,
): Repair | undefined {
  return editText(file, description, (text) => {
    const { block } = new Frontmatter(text)
    const rewritten = rewrite(block.text)
    const saved = block.text.includes('\r\n') ? rewritten?.replace(/\r?\n/g, '\r\n') : rewritten
    return saved === undefined
      ? undefined
      : { start: block.start, end: block.start + block.text.length, text: saved }
  })
}
