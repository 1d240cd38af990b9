// Bounds for the tokens that a request sends, from its size.
import { createHash } from 'node:crypto'
import { isObject, type JsonObject } from '../../../primitives/json.js'
import { objectsIn, type MessagesRequest } from './request.js'

/** The API calls its count an estimate, and adds instructions of its own to a request with tools. */
const COUNT_FACTOR = 1.02
const ADDED_TOKENS = 1000
/** The API scales an image down, so its tokens have a limit that its bytes do not show. */
const IMAGE_TOKENS = 8000
/** Code and JSON come to about this, and prose to more. */
const BYTES_A_TOKEN = 3
/** Plain English comes to under five, so no real text reaches this. */
const MOST_CHARACTERS_A_TOKEN = 8
const REMEMBERED_REQUESTS = 64

/** `count_tokens` rejects the other fields. */
// prettier-ignore
const COUNTED_FIELDS = [
  'model', 'messages', 'system', 'tools', 'tool_choice', 'thinking', 'context_management', 'output_config',
  'output_format',
]

export function countRequestFor(request: MessagesRequest): JsonObject {
  return Object.fromEntries(Object.entries(request).filter(([field]) => COUNTED_FIELDS.includes(field)))
}

export function boundOfCount(tokens: number): number {
  return Math.ceil(tokens * COUNT_FACTOR) + ADDED_TOKENS
}

/** Takes only what is always billed: not images, documents, thinking or deferred tools. */
export function fewestTokensOf({ system, messages, tools }: MessagesRequest): number {
  const texts = [...objectsIn([{ content: system }, messages])].flatMap(({ text, content }) => [
    text,
    content,
  ])
  const loaded = tools?.filter((tool) => !tool.defer_loading).map((tool) => JSON.stringify(tool)) ?? []
  const all = [...texts, ...loaded].filter((each) => typeof each === 'string').join('')
  // Padding and ruled lines take very few tokens.
  return Math.floor(all.replace(/([\W_])\1+/g, '$1').length / MOST_CHARACTERS_A_TOKEN)
}

interface Part {
  /** A hash of this part and all before it. */
  prefix: string
  mostTokens: number
}

/**
 * For an API that does not count. A token is at least a byte, but that bound is about four times too high. So the
 * part of a conversation that was already billed counts as the tokens that it was billed for.
 */
export class SizeBounds {
  private readonly tokensByPrefix = new Map<string, number>()

  /** Infinity for a request with a PDF or a stored file. */
  boundOf(request: MessagesRequest): number {
    const bound = this.tokensOf(request, 1)
    // Earlier bills lack the deferred tools that the model has loaded since.
    const deferred = request.tools?.filter((tool) => tool.defer_loading) ?? []
    return boundOfCount(bound) + (deferred.length > 0 ? Buffer.byteLength(JSON.stringify(deferred)) : 0)
  }

  /** What the input probably comes to, for an answer that is lost before it says so. */
  estimateOf(request: MessagesRequest): number {
    return this.tokensOf(request, BYTES_A_TOKEN)
  }

  private tokensOf(request: MessagesRequest, bytesAToken: number): number {
    return contentPartsOf(request).reduce(
      (tokens, { prefix, mostTokens }) =>
        this.tokensByPrefix.get(prefix) ?? tokens + mostTokens / bytesAToken,
      0,
    )
  }

  learn(request: MessagesRequest, promptTokens: number): void {
    // A refusal or a compaction may report no input of its own.
    if (promptTokens === 0) return
    const known = this.tokensByPrefix
    known.set(contentPartsOf(request).at(-1)?.prefix ?? '', promptTokens)
    for (const oldest of [...known.keys()].slice(0, -REMEMBERED_REQUESTS)) known.delete(oldest)
  }
}

function contentPartsOf(request: MessagesRequest): Part[] {
  const hash = createHash('sha256')
  return [{ ...countRequestFor(request), messages: undefined }, ...request.messages].map((part) => {
    const json = JSON.stringify(part, withoutCacheMarks)
    const mostTokens = [...objectsIn(part)].reduce(
      (sum, each) => sum + tokensBeyondBytes(each),
      Buffer.byteLength(json),
    )
    return { prefix: hash.update(json).copy().digest('base64'), mostTokens }
  })
}

/** The CLI moves `cache_control` with each turn, and wraps text in a block to carry it. Neither may change a hash. */
function withoutCacheMarks(key: string, value: unknown): unknown {
  if (key === 'cache_control' && isObject(value) && value.type === 'ephemeral') return undefined
  const [block, ...others] = key === 'content' && Array.isArray(value) ? (value as unknown[]) : []
  const isPlain =
    isObject(block) && Object.keys(block).every((name) => /^(type|text|cache_control)$/.test(name))
  return isPlain && block.type === 'text' && others.length === 0 ? block.text : value
}

function tokensBeyondBytes({ type, source }: JsonObject): number {
  if (!isObject(source)) return 0
  if (type === 'image') return IMAGE_TOKENS - (typeof source.data === 'string' ? source.data.length : 0)
  return source.type === 'text' || source.type === 'content' ? 0 : Infinity
}
