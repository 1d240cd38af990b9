// Repairs of a JSON file. What they move keeps its own spelling, and all other text stays as it was saved.
import { isDeepStrictEqual } from 'node:util'
import { getNodeValue, parseTree, type JSONPath, type Node } from 'jsonc-parser'
import { code } from './phrases.js'
import { applyEdit, describeChange, editText, type Repair, type TextEdit } from './repair.js'

/** A piece of JSON, with the indentation of the line on which it began. */
interface Piece {
  text: string
  indent: string
}

/** Replaces the value at `path`, if it is still `from`. */
export function replaceJsonValue(
  file: string | undefined,
  path: JSONPath,
  from: unknown,
  to: unknown,
): Repair | undefined {
  const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))
  return editText(file, describeChange(shown(from), shown(to)), (text) => {
    const node = nodeAt(text, path)
    return node && holds(node, from) ? { ...spanOf(node), text: JSON.stringify(to) } : undefined
  })
}

/**
 * Renames a key, or moves it to another level. Where `to` exists, lists are joined and objects merged, and there is no
 * repair if that would lose a value.
 */
export function moveJsonKey(file: string | undefined, from: JSONPath, to: JSONPath): Repair | undefined {
  return editText(file, `Moved ${code(from.join('.'))} to ${code(to.join('.'))}`, (text) => {
    const depth = from.findIndex((step, index) => step !== to[index])
    // The edit spans the object that holds both keys: two keys renamed at once could become twins.
    const scope = depth === -1 || depth >= to.length ? undefined : nodeAt(text, from.slice(0, depth))
    const moved = scope && withKeyMoved(text, from, to, depth)
    if (!scope || moved === undefined) return undefined
    const { start, end } = spanOf(scope)
    return { start, end, text: moved.slice(start, end + moved.length - text.length) }
  })
}

function withKeyMoved(text: string, from: JSONPath, to: JSONPath, depth: number): string | undefined {
  const value = nodeAt(text, from)
  const key = value?.parent?.type === 'property' ? value.parent.children?.[0] : undefined
  if (!value || !key) return undefined
  if (from.length === depth + 1 && to.length === depth + 1 && !nodeAt(text, to))
    return applyEdit(text, { ...spanOf(key), text: JSON.stringify(to.at(-1)) })
  const merged = withValueMerged(text, to, value, text)
  let removed = from
  while (removed.length > depth + 1 && nodeAt(text, removed.slice(0, -1))?.children?.length === 1)
    removed = removed.slice(0, -1)
  const property = merged === undefined ? undefined : nodeAt(merged, removed)?.parent
  return property && merged && applyEdit(merged, removalOf(property))
}

/** `value` is a node of `source`. */
function withValueMerged(text: string, path: JSONPath, value: Node, source: string): string | undefined {
  const existing = nodeAt(text, path)
  if (!existing) return withProperty(text, path, pieceOf(source, value))
  if (existing.type !== value.type) return undefined
  if (!value.children) return value.value === existing.value ? text : undefined
  if (value.type === 'array') {
    const missing = value.children.filter((entry) => !existing.children?.some((own) => isSame(own, entry)))
    const pieces = missing.map((entry) => pieceOf(source, entry))
    return pieces.length > 0 ? applyEdit(text, appending(text, existing, pieces)) : text
  }
  return value.children.reduce<string | undefined>(
    (merged, { children: [key, inner] = [] }) =>
      merged && inner && withValueMerged(merged, [...path, key?.value], inner, source),
    text,
  )
}

function withProperty(text: string, path: JSONPath, value: Piece): string | undefined {
  const parentPath = path.slice(0, -1)
  const parent = nodeAt(text, parentPath)
  if (!parent) {
    const withParent = withProperty(text, parentPath, { text: '{}', indent: '' })
    return withParent && withProperty(withParent, path, value)
  }
  if (parent.type !== 'object') return undefined
  const property = { ...value, text: `${JSON.stringify(path.at(-1))}: ${value.text}` }
  return applyEdit(text, appending(text, parent, [property]))
}

/** Adds entries at the end of a list or an object, laid out like those that it has. */
function appending(text: string, container: Node, entries: Piece[]): TextEdit {
  const last = container.children?.at(-1)
  const lineEnd = /\r?\n/.exec(text)?.[0] ?? ''
  const outer = indentAt(text, container.offset)
  const isInline = last ? !text.slice(container.offset, last.offset).includes('\n') : !/\n./.test(text)
  const indent = last ? indentAt(text, last.offset) : outer + (/\n([ \t]+)/.exec(text)?.[1] ?? '')
  const gap = isInline ? ' ' : lineEnd + indent
  const added = entries
    .map((entry) => entry.text.replaceAll(`\n${entry.indent}`, `\n${indent}`))
    .join(`,${gap}`)
  if (last) return { start: spanOf(last).end, end: spanOf(last).end, text: `,${gap}${added}` }
  const { start, end } = spanOf(container)
  return { start: start + 1, end: end - 1, text: isInline ? added : gap + added + lineEnd + outer }
}

/** The property has a sibling, since its value has just been put beside it. */
function removalOf(property: Node): TextEdit {
  const siblings = property.parent?.children ?? []
  const index = siblings.indexOf(property)
  const [previous, next] = [siblings[index - 1], siblings[index + 1]]
  const { start, end } = spanOf(property)
  return next
    ? { start, end: next.offset, text: '' }
    : { start: previous ? spanOf(previous).end : start, end, text: '' }
}

/** Thousands of repairs may ask about one text. */
let lastParsed: { text: string; tree: Node | undefined } | undefined

/** Of two equal keys it takes the last, as `JSON.parse` does and `findNodeAtLocation` does not. */
function nodeAt(text: string, path: JSONPath): Node | undefined {
  if (lastParsed?.text !== text) lastParsed = { text, tree: parseTree(text) }
  return path.reduce<Node | undefined>(
    (node, step) =>
      node?.type === 'array'
        ? node.children?.[Number(step)]
        : node?.children?.findLast(({ children }) => children?.[0]?.value === String(step))?.children?.[1],
    lastParsed.tree,
  )
}

function holds(node: Node, value: unknown): boolean {
  return JSON.stringify(getNodeValue(node)) === JSON.stringify(value)
}

function isSame(one: Node, other: Node): boolean {
  return isDeepStrictEqual(getNodeValue(one), getNodeValue(other))
}

function spanOf({ offset, length }: Node): { start: number; end: number } {
  return { start: offset, end: offset + length }
}

function pieceOf(text: string, { offset, length }: Node): Piece {
  return { text: text.slice(offset, offset + length), indent: indentAt(text, offset) }
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? ''
}
