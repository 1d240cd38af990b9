// The bodies of messages, which the verdict never needs and the story of a run does.
import { entriesOf, isObject, nestsTooDeep, type JsonObject } from '../base/json.js'

export interface Tokens {
  fresh: number
  cached: number
}

export interface CallContent {
  id: string
  name: string
  input: JsonObject
  /** The file that the call is about. */
  file?: string
  /** Set for the edit tools. */
  edit?: { before: string; after: string }
}

export interface ResultContent {
  id: string
  text: string
  isError: boolean
  /** The hunks that an edit really made. Subagents' results lack them. */
  patch?: string
}

export interface Content {
  messageId?: string
  /** What the request took in. A message's count of output tokens is not final, so it is not read. */
  tokens?: Tokens
  blocks: ({ text: string } | { thinking: string } | { call: CallContent } | { result: ResultContent })[]
}

const EDIT_TOOLS = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit']
const EDIT_FIELDS = ['old_string', 'new_string', 'content', 'new_source', 'edits']
const MOST_INDENTED_CHARACTERS = 2000

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '')
const amountOf = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0)
const objectsIn = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.filter(isObject) : [])

export function decodeContent({ message, tool_use_result: details }: JsonObject): Content {
  const { id, usage, content } = isObject(message) ? message : ({} as JsonObject)
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : objectsIn(content)
  return {
    messageId: textOf(id) || undefined,
    tokens: tokensOf(usage),
    blocks: blocks
      .map((block) => decodeBlock(block, blocks.length === 1 ? details : undefined))
      .filter((block) => block !== undefined),
  }
}

export function decodeDirectory(init: JsonObject): string | undefined {
  return textOf(init.cwd) || undefined
}

export function isCompaction({ type, subtype }: JsonObject): boolean {
  return type === 'system' && subtype === 'compact_boundary'
}

export function isHookFeedback(text: string): boolean {
  return /^\w+ hook feedback:/.test(text)
}

/** When a hook refuses the prompt, the CLI's result quotes the prompt, which may hold a secret unknown to us. */
export function withoutQuotedPrompt(result: string): string {
  const quote = /^UserPromptSubmit .*hook/.test(result) ? result.indexOf('\nOriginal prompt: ') : -1
  return quote === -1 ? result : result.slice(0, quote).trimEnd()
}

/** One field a line, without those that the call's subject or diff shows. */
export function inputText({ input, edit }: CallContent, shown: string | undefined): string {
  return entriesOf(input)
    .filter(([name, value]) => value !== shown && value !== false && !(edit && EDIT_FIELDS.includes(name)))
    .map(([name, value]) => `${name}: ${valueText(value)}`)
    .join('\n')
}

function valueText(value: unknown): string {
  if (typeof value === 'string') return value
  if (nestsTooDeep(value)) return '[nested too deep to show]'
  const compact = JSON.stringify(value)
  return compact.length > MOST_INDENTED_CHARACTERS ? compact : JSON.stringify(value, null, 2)
}

function tokensOf(usage: unknown): Tokens | undefined {
  if (!isObject(usage) || typeof usage.input_tokens !== 'number') return undefined
  return {
    fresh: amountOf(usage.input_tokens) + amountOf(usage.cache_creation_input_tokens),
    cached: amountOf(usage.cache_read_input_tokens),
  }
}

function decodeBlock(block: JsonObject, details: unknown): Content['blocks'][number] | undefined {
  if (block.type === 'text') return { text: textOf(block.text) }
  if (block.type === 'thinking') return { thinking: textOf(block.thinking) }
  if (block.type === 'tool_use') return { call: decodeCall(block) }
  if (typeof block.tool_use_id !== 'string') return undefined
  const parts = objectsIn(block.content).map(({ type, text }) => textOf(text) || `[${textOf(type)}]`)
  const text = textOf(block.content) || parts.join('\n')
  const isError = block.is_error === true
  return {
    result: {
      id: block.tool_use_id,
      text: isError ? text.replace(/^<tool_use_error>|<\/tool_use_error>$/g, '') : text,
      isError,
      patch: isObject(details) && details.structuredPatch ? patchOf(details.structuredPatch) : undefined,
    },
  }
}

function decodeCall(block: JsonObject): CallContent {
  const name = textOf(block.name) || 'an unnamed tool'
  const input = isObject(block.input) ? block.input : {}
  const file = textOf(input.file_path ?? input.notebook_path) || undefined
  const edit = EDIT_TOOLS.includes(name) ? editOf(input) : undefined
  return { id: textOf(block.id), name, input, file, edit }
}

function editOf(input: JsonObject): CallContent['edit'] {
  const edits = Array.isArray(input.edits) ? objectsIn(input.edits) : [input]
  return {
    before: edits.map((edit) => textOf(edit.old_string)).join('\n…\n'),
    after: edits.map((edit) => textOf(edit.new_string ?? edit.content ?? edit.new_source)).join('\n…\n'),
  }
}

function patchOf(hunks: unknown): string | undefined {
  const lines = objectsIn(hunks).flatMap(({ newStart, lines }) => [
    `@@ line ${amountOf(newStart)}`,
    ...(Array.isArray(lines) ? lines.map(textOf) : []),
  ])
  return lines.join('\n') || undefined
}
