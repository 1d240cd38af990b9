import { randomUUID } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { isObject, type JsonObject } from '../../primitives/json.js'
import type { ScriptedAnswer } from '../api/scripted.js'

export const PROMPT = 'Rehearse the next tool call.'

/** These tools reject an empty input before any hook runs. See `blocksFor`. */
const SEPARATORS = ['Read', 'Bash', 'Write', 'Edit', 'WebFetch']
/** Each answer costs the CLI time in proportion to the whole conversation, so one answer makes many calls. */
const CALLS_PER_ANSWER = 50

export interface ToolUse {
  id: string
  name: string
  input: JsonObject
}

/** Who asked for a model's opinion: the CLI, as for a prompt hook, or a program that a hook started. */
export type ModelCaller = 'cli' | 'program'

export interface CallSource {
  /** Settles once there is at least one call to make. */
  nextCalls(most: number, signal: AbortSignal): Promise<ToolUse[]>
  onAsked(asker: ModelCaller): Promise<void>
}

/** Replaces the model: it makes the calls that it is given, and never ends its turn. */
export class ScriptedModel {
  private readonly events = new EventEmitter()
  private readonly mark = randomUUID()
  /** Makes the CLI offer `StructuredOutput`, and marks the requests of the conversation itself. */
  readonly schema = { type: 'object', description: this.mark }
  /** Once a subagent with this prompt has started, it alone gets calls. */
  readonly subagentPrompt = randomUUID()
  readonly subagentStarted = once(this.events, 'subagent')
  source: CallSource | undefined
  isInSubagent = false
  /** Keeping calls apart takes time, and is not needed if every event carries the id of its call. */
  keepsCallsApart = true
  private waiting = new AbortController()
  private lastId: string | undefined
  private session: string | undefined

  /** Says whether the turn that the CLI has ended got any call. */
  endTurn(): boolean {
    const hadCalls = this.lastId !== undefined
    this.lastId = undefined
    this.waiting.abort()
    return hadCalls
  }

  async answer(body: JsonObject): Promise<ScriptedAnswer> {
    const session = JSON.stringify(body.metadata)
    const tools = Array.isArray(body.tools) ? body.tools.filter(isObject) : []
    const messages: unknown[] = Array.isArray(body.messages) ? body.messages : []
    const isMain = JSON.stringify(tools).includes(this.mark)
    const separator = SEPARATORS.find((name) => tools.some((tool) => tool.name === name))
    const isSubagent = separator !== undefined && JSON.stringify(messages[0]).includes(this.subagentPrompt)
    const goesOn = !this.lastId || JSON.stringify(messages).includes(`"tool_use_id":"${this.lastId}"`)

    if (isSubagent) {
      this.isInSubagent = true
      this.events.emit('subagent')
    } else if (isMain && goesOn && this.isInSubagent) {
      return new Promise(() => {})
    }
    if (!this.source || !(isSubagent || (isMain && goesOn))) {
      await this.source?.onAsked(session === this.session ? 'cli' : 'program')
      // A prompt hook that has no objection leaves the decision to the other guards.
      return { content: [{ type: 'text', text: '{"ok": true}' }] }
    }
    this.session = session
    this.waiting.abort()
    this.waiting = new AbortController()
    const calls = await this.source.nextCalls(separator ? CALLS_PER_ANSWER : 1, this.waiting.signal)
    if (!isSubagent) this.lastId = calls.at(-1)?.id
    return {
      content: calls.flatMap((call, index) =>
        blocksFor(call, index > 0 && this.keepsCallsApart ? separator : undefined),
      ),
    }
  }
}

/**
 * The CLI decides read-only calls side by side, and a hook's answer does not say which call it is about. It takes a
 * malformed call alone, so one between every two keeps them apart.
 */
function blocksFor(call: ToolUse, separator: string | undefined): JsonObject[] {
  const block = { type: 'tool_use', ...call }
  if (!separator) return [block]
  return [{ type: 'tool_use', id: `before_${call.id}`, name: separator, input: {} }, block]
}
