// Repairs of a hook's entry, in JSON or in frontmatter.
import { findNodeAtLocation, getNodeValue, parseTree } from 'jsonc-parser'
import { isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml'
import { applyEdit, editText, type Repair, type TextEdit } from '../../../primitives/repair.js'
import type { DeclaredHook } from '../../../project/hooks.js'
import type { JsonPath } from '../../../project/json-file.js'

/** Without `from`, the field is new. */
export interface FieldChange {
  path: JsonPath
  from?: unknown
  to: unknown
}

type Editor = (text: string, change: FieldChange) => TextEdit | undefined

/** `hooks` stand in one file. */
export function changeHooks(
  hooks: DeclaredHook[],
  description: string,
  changes: FieldChange[],
): Repair | undefined {
  const file = hooks[0]?.file
  const editor = file?.endsWith('.md') ? editFrontmatter : editJson
  return editText(file, description, (text) => {
    const edits = changes.flatMap((change) => editor(text, change) ?? []).sort((a, b) => b.start - a.start)
    const [last, first] = [edits[0], edits.at(-1)]
    if (!first || !last || edits.length < changes.length) return undefined
    const edited = edits.reduce(applyEdit, text)
    return {
      start: first.start,
      end: last.end,
      text: edited.slice(first.start, last.end + edited.length - text.length),
    }
  })
}

export function changeFields(
  hook: DeclaredHook,
  description: string,
  fields: Record<string, unknown>,
): Repair | undefined {
  const changes = Object.entries(fields)
    .flatMap(([field, to]): FieldChange[] => {
      const [path, from] = [[...hook.path, field], hook.entry[field]]
      // A list that keeps its length keeps its layout too.
      return Array.isArray(from) && Array.isArray(to) && from.length === to.length
        ? to.map((item: unknown, index) => ({ path: [...path, index], from: from[index], to: item }))
        : [{ path, from, to }]
    })
    .filter(({ from, to }) => !isSame(from, to))
  return changes.length > 0 ? changeHooks([hook], description, changes) : undefined
}

const editJson: Editor = (text, { path, from, to }) => {
  const tree = parseTree(text)
  const node = tree && findNodeAtLocation(tree, path)
  if (node) {
    const edit = { start: node.offset, end: node.offset + node.length, text: inlineJson(to) }
    return isSame(getNodeValue(node), from) ? edit : undefined
  }
  const last = tree && findNodeAtLocation(tree, path.slice(0, -1))?.children?.at(-1)
  if (!last || from !== undefined) return undefined
  const lead = leadOf(text, last.offset)
  const field = `"${path.at(-1)}": ${inlineJson(to)},${lead.trim() ? ' ' : `\n${lead}`}`
  return { start: last.offset, end: last.offset, text: field }
}

const editFrontmatter: Editor = (text, { path, from, to }) => {
  // The other keys need not be strict YAML.
  const block = /^hooks:.*(\r?\n([ \t#].*)?)*/m.exec(text)
  if (!block) return undefined
  const document = parseDocument(block[0], { logLevel: 'silent' })
  const [node, parent] = [document.getIn(path, true), document.getIn(path.slice(0, -1), true)]
  const isOnOneLine = (isScalar(node) && !node.type?.startsWith('BLOCK')) || (isSeq(node) && node.flow)
  if (isOnOneLine && node.range && isSame(node.toJSON(), from))
    return { start: block.index + node.range[0], end: block.index + node.range[1], text: inlineYaml(to) }
  const lastKey = isMap(parent) && parent.items.at(-1)?.key
  if (node || from !== undefined || !isNode(lastKey) || !lastKey.range) return undefined
  const start = block.index + lastKey.range[0]
  const gap = isMap(parent) && parent.flow ? ', ' : `\n${' '.repeat(leadOf(text, start).length)}`
  return { start, end: start, text: `${path.at(-1)}: ${inlineYaml(to)}${gap}` }
}

function inlineJson(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(inlineJson).join(', ')}]` : JSON.stringify(value)
}

function inlineYaml(value: unknown): string {
  if (typeof value !== 'string' || value.includes('\n')) return inlineJson(value)
  return /^[A-Z][\w|]+$/.test(value) ? value : `'${value.replaceAll("'", "''")}'`
}

/** What stands before `offset` on its line. */
function leadOf(text: string, offset: number): string {
  return text.slice(text.lastIndexOf('\n', offset) + 1, offset)
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other)
}
