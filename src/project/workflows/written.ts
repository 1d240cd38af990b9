// YAML as its author wrote it, with the place of every key.
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Node } from 'yaml'
import type { Place } from '../../primitives/finding.js'

export interface Written {
  /** Plain data, with `${{ }}` left as text. */
  value: unknown
  /** A scalar as the runner hands it on. Empty for a list or a mapping. */
  text: string
  /** The line of its key. The file's path starts at the repository's root. */
  at: Place
  /** The key and its value as they stand in the file, and where they start in a text without a BOM. */
  source: { text: string; offset: number; line: number }
  /** The keys of a mapping, or the positions of a list from 0. */
  entries: Map<string, Written>
  /** The comment after a scalar. */
  comment?: string
}

/** Throws where the text is no YAML. */
export function parseWritten(file: string, text: string): Written {
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' })
  const [error] = document.errors
  if (error) throw new Error(`line ${lineCounter.linePos(error.pos[0]).line}: ${error.message}`)

  const startOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0
  const written = (key: unknown, given: unknown, value: unknown): Written => {
    const node = isAlias(given) ? given.resolve(document) : (given as Node | null)
    const child = (name: string | number): unknown => (value as Record<string, unknown> | undefined)?.[name]
    const entries = new Map<string, Written>()
    if (isMap(node))
      for (const pair of node.items)
        entries.set(String(pair.key), written(pair.key, pair.value, child(String(pair.key))))
    if (isSeq(node))
      for (const [index, item] of node.items.entries())
        entries.set(String(index), written(item, item, child(index)))
    const offset = startOf(isAlias(given) ? node : key)
    return {
      value,
      text: isScalar(node) ? String(value ?? '') : '',
      at: { file, line: lineCounter.linePos(startOf(key)).line },
      source: { text: text.slice(offset, node?.range?.[1]), offset, line: lineCounter.linePos(offset).line },
      entries,
      comment: node?.comment ?? undefined,
    }
  }
  return written(document.contents, document.contents, document.toJS())
}

/** A whole file that is no YAML, such as a script or a prompt. */
export function writtenText(file: string, text: string): Written {
  const source = { text, offset: 0, line: 1 }
  return { value: text, text: text.replace(/\r\n/g, '\n'), at: { file, line: 1 }, source, entries: new Map() }
}

export function entryAt(written: Written | undefined, ...keys: string[]): Written | undefined {
  return keys.reduce((parent, key) => parent?.entries.get(key), written)
}

/** The line on which a part of a long value first stands, or else the line of its key. */
export function placeIn({ at, source }: Written, part: string): Place {
  const index = source.text.indexOf(part.trim().split('\n', 1)[0] ?? '')
  if (index === -1) return at
  return { file: at.file, line: source.line + source.text.slice(0, index).split('\n').length - 1 }
}
