// What a call of an edit tool asks for, and what its result says that it did.
import { isObject, type JsonObject } from '../../primitives/json.js'

export interface Texts {
  before: string
  after: string
}

export interface EditRequest extends Texts {
  /** What `after` takes the place of, where that is more than `before` shows. */
  replaces?: 'file' | 'cell' | 'every-occurrence'
  deletesCell?: boolean
}

/** A subagent's result often says no more than `fileWas`. */
export interface EditResult {
  fileWas?: 'created' | 'updated'
  /** The whole file, or the whole cell of a notebook. */
  texts?: Texts
  /** The CLI's own diff, in which a tab has become two spaces. */
  hunks?: Hunk[]
}

export interface Hunk {
  newStart: number
  lines: string[]
}

const EDIT_TOOLS = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit']
/** Those that a diff shows. */
export const EDIT_FIELDS = ['old_string', 'new_string', 'content', 'new_source', 'edits']

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '')

export function decodeEditRequest(tool: string, input: JsonObject): EditRequest | undefined {
  if (!EDIT_TOOLS.includes(tool)) return undefined
  if (tool === 'Write') return { before: '', after: textOf(input.content), replaces: 'file' }
  if (tool === 'NotebookEdit') {
    if (input.edit_mode === 'delete') return { before: '', after: '', deletesCell: true }
    const replaces = input.edit_mode === 'insert' ? undefined : 'cell'
    return { before: '', after: textOf(input.new_source), replaces }
  }
  const edits = Array.isArray(input.edits) ? input.edits.filter(isObject) : [input]
  return {
    before: edits.map((edit) => textOf(edit.old_string)).join('\n…\n'),
    after: edits.map((edit) => textOf(edit.new_string)).join('\n…\n'),
    replaces: edits.some((edit) => edit.replace_all === true) ? 'every-occurrence' : undefined,
  }
}

export function decodeEditResult(text: string, details: JsonObject): EditResult {
  const isCreated = details.type === 'create' || text.startsWith('File created')
  const isUpdated = details.type === 'update' || /^The file .* has been updated/.test(text)
  return {
    fileWas: isCreated ? 'created' : isUpdated ? 'updated' : undefined,
    texts: textsOf(details),
    hunks: hunksOf(details.structuredPatch),
  }
}

function textsOf(details: JsonObject): Texts | undefined {
  const { originalFile: before, content, oldString, newString, old_source: oldCell } = details
  if (typeof oldCell === 'string')
    return { before: oldCell, after: details.edit_mode === 'delete' ? '' : textOf(details.new_source) }
  if (typeof before !== 'string') return undefined
  if (typeof content === 'string') return { before, after: content }
  const [old, fresh] = [textOf(oldString), textOf(newString)]
  if (!old || !before.includes(old)) return undefined
  // With the text that it deletes, the CLI deletes the line break after it.
  const target = !fresh && !old.endsWith('\n') && before.includes(`${old}\n`) ? `${old}\n` : old
  const method = details.replaceAll === true ? 'replaceAll' : 'replace'
  return { before, after: before[method](target, () => fresh) }
}

function hunksOf(patch: unknown): Hunk[] | undefined {
  if (!Array.isArray(patch) || patch.length === 0) return undefined
  return patch.filter(isObject).map(({ newStart, lines }) => ({
    newStart: Number.isSafeInteger(newStart) ? Number(newStart) : 0,
    lines: Array.isArray(lines) ? lines.map(textOf) : [],
  }))
}
