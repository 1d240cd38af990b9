// The bodies of messages, which the verdict never needs and the story of a run does.
import { entriesOf, isObject, nestsTooDeep, type JsonObject } from '../../primitives/json.js'
import {
  decodeEditRequest,
  decodeEditResult,
  EDIT_FIELDS,
  type EditRequest,
  type EditResult,
} from './decode-edit.js'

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
  edit?: EditRequest
}

export interface ResultContent {
  id: string
  text: string
  isError: boolean
  /** It says only that a subagent has started in the background. */
  isLaunchNotice?: boolean
  edit?: EditResult
}

export interface Content {
  messageId?: string
  /** What the request took in. A message's count of output tokens is not final, so it is not read. */
  tokens?: Tokens
  blocks: ({ text: string } | { thinking: string } | { call: CallContent } | { result: ResultContent })[]
}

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
      .map((block) => decodeBlock(block, blocks.length === 1 && isObject(details) ? details : {}))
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

function decodeBlock(block: JsonObject, details: JsonObject): Content['blocks'][number] | undefined {
  if (block.type === 'text') return { text: textOf(block.text) }
  if (block.type === 'thinking') return { thinking: textOf(block.thinking) }
  if (block.type === 'tool_use') return { call: decodeCall(block) }
  if (typeof block.tool_use_id !== 'string') return undefined
  const parts = objectsIn(block.content).map(({ type, text }) => textOf(text) || `[${textOf(type)}]`)
  const text = agentAnswerOf(details) ?? (textOf(block.content) || parts.join('\n'))
  const isError = block.is_error === true
  return {
    result: {
      id: block.tool_use_id,
      text: isError ? text.replace(/^<tool_use_error>|<\/tool_use_error>$/g, '') : text,
      isError,
      isLaunchNotice: text.startsWith('Async agent launched'),
      edit: decodeEditResult(text, details),
    },
  }
}

function decodeCall(block: JsonObject): CallContent {
  const name = textOf(block.name) || 'an unnamed tool'
  const input = isObject(block.input) ? block.input : {}
  const file = textOf(input.file_path ?? input.notebook_path) || undefined
  const edit = decodeEditRequest(name, input)
  return { id: textOf(block.id), name, input, file, edit }
}

/** The CLI wraps a subagent's answer in words that are meant for the model. */
function agentAnswerOf({ agentId, content }: JsonObject): string | undefined {
  return (
    (textOf(agentId) &&
      objectsIn(content)
        .map(({ text }) => textOf(text))
        .join('\n')) ||
    undefined
  )
}
