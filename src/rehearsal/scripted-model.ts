import { randomUUID } from 'node:crypto'
import type { ScriptedAnswer } from '../api/scripted.js'
import type { JsonObject } from '../base/json.js'

export interface ToolUse {
  id: string
  name: string
  input: JsonObject
}

/** Who asked for a model's opinion: the CLI, as for a prompt hook, or a program that a hook started. */
export type Asker = 'cli' | 'program'

/** Stands in for the model: it makes the calls that it is given, one an answer, and never ends its turn. */
export class ScriptedModel {
  private readonly mark = randomUUID()
  /** Makes the CLI offer `StructuredOutput`, and marks the requests of the conversation itself. */
  readonly schema = { type: 'object', description: this.mark }
  private askers = new Set<Asker>()
  private next: ToolUse | undefined
  private last: ToolUse | undefined
  private release: ((answer: ScriptedAnswer) => void) | undefined
  private session: string | undefined

  /** The set fills with those who ask for a model while this call is decided. */
  make(call: ToolUse): Set<Asker> {
    this.next = call
    this.askers = new Set()
    this.handOver()
    return this.askers
  }

  /** Gives the id of the last call, if the turn that the CLI has ended got any. */
  endTurn(): string | undefined {
    const lastId = this.last?.id
    this.last = this.release = undefined
    return lastId
  }

  answer(body: JsonObject): ScriptedAnswer | Promise<ScriptedAnswer> {
    const session = JSON.stringify(body.metadata)
    if (!this.isConversation(body)) {
      this.askers.add(session === this.session ? 'cli' : 'program')
      // A prompt hook that has no objection leaves the decision to the other guards.
      return { content: [{ type: 'text', text: '{"ok": true}' }] }
    }
    this.session = session
    return new Promise((resolve) => {
      this.release = resolve
      this.handOver()
    })
  }

  private isConversation({ tools = [], messages = [] }: JsonObject): boolean {
    if (!JSON.stringify(tools).includes(this.mark)) return false
    return !this.last || JSON.stringify(messages).includes(`"tool_use_id":"${this.last.id}"`)
  }

  private handOver(): void {
    if (!this.next || !this.release) return
    this.release({ content: [{ type: 'tool_use', ...this.next }] })
    this.last = this.next
    this.next = this.release = undefined
  }
}
