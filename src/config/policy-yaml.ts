// The YAML of the policy file, as lines of text under their keys.
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Node,
  type Scalar,
} from 'yaml'
import { SetupError } from '../primitives/errors.js'
import type { Finding, Place } from '../primitives/finding.js'
import { code, grouped } from '../primitives/phrases.js'

export interface Field {
  key: string
  at: Place
  /** It is written as a YAML list. */
  isList: boolean
  /** An item that is no text, such as a mapping, has none. */
  lines: { text?: string; at: Place }[]
}

/** How much text all aliases together may repeat. A small file could otherwise hold millions of entries. */
const MOST_REPEATED_CHARACTERS = 100_000

export function fieldsIn(yaml: string, file: string, name: string): Field[] {
  const lineCounter = new LineCounter()
  const document = parseDocument(yaml.replace(/\r\n?/g, '\n'), { lineCounter, prettyErrors: false })
  const placeAt = (offset = 0, linesOn = 0): Place => ({
    file,
    line: lineCounter.linePos(offset).line + linesOn,
  })
  const refuse = (cause: string, fix: string, at: Place): never => {
    const finding: Finding = { subject: name, title: `${code(name)} is not valid`, cause, fix, at }
    throw new SetupError('input', finding)
  }

  // A warning is a tag that YAML does not know, which would be dropped from its text.
  const [error] = [...document.errors, ...document.warnings]
  if (error) {
    const at = placeAt(error.pos[0])
    const [cause, fix] = MISTAKES[error.code] ?? [error.message, QUOTE_IT]
    return refuse(`on line ${at.line}: ${cause}`, fix, at)
  }
  const top = document.contents
  if (!top || (isScalar(top) && top.value === null)) return []
  if (!isMap(top))
    return refuse('it has no keys', 'Write `key: value`, such as `strict: hooks`.', placeAt(top.range[0]))

  // The library's own lookup walks the whole document for each alias.
  const anchors = new Map<string, Node>()
  const targets = new Map<unknown, Node | undefined>()
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source))
      else if (node.anchor) anchors.set(node.anchor, node)
    },
  })
  let repeated = 0
  const resolved = (node: unknown): unknown => {
    const target = targets.get(node)
    const [start = 0, end = 0] = target?.range ?? []
    repeated += end - start
    if (repeated <= MOST_REPEATED_CHARACTERS) return target ?? node
    const cause = `its aliases repeat more than the limit of ${grouped(MOST_REPEATED_CHARACTERS)} characters`
    return refuse(cause, 'Write each entry once.', placeAt((node as Node).range?.[0]))
  }
  const linesOf = (node: unknown): Field['lines'] => {
    if (!node) return []
    const start = (node as Node).range?.[0]
    if (!isScalar(node)) return [{ at: placeAt(start) }]
    return textOf(node)
      .split('\n')
      .map((text, index) => ({ text, at: placeAt(start, node.type === 'BLOCK_LITERAL' ? index + 1 : 0) }))
      .filter(({ text }) => text.trim())
  }
  return top.items.map(({ key, value }) => {
    const node = resolved(value)
    const items = isSeq(node) ? node.items.map(resolved) : [node]
    return {
      key: String(key),
      at: placeAt(key?.range[0]),
      isList: isSeq(node),
      lines: items.flatMap(linesOf),
    }
  })
}

export const QUOTE_IT =
  'Put quotes around an entry that contains `: ` or ` #`, or starts with `*`, `!`, `@` or a bracket.'

const MISTAKES: Record<string, [cause: string, fix: string]> = {
  DUPLICATE_KEY: ['a key is given twice', 'Keep the key once, with all its entries in one list.'],
  MULTIPLE_DOCS: ['a second document starts', 'Remove the line `---`.'],
  TAB_AS_INDENT: ['a tab indents the line', 'Indent with spaces.'],
  BAD_INDENT: [
    'the indentation is uneven, or a bracket is not closed',
    'Indent the entries of a list by the same amount.',
  ],
}

/** As it was typed, so that the file and the input of the same name take the same words. */
function textOf({ value, source }: Scalar): string {
  return value === null ? '' : (source ?? '')
}
