import * as z from 'zod'
import { parseOrUndefined } from '../../primitives/json.js'
import { maybeText } from '../../primitives/lenient.js'
import type { Event } from '../../transcript/stream/event.js'
import type { Line } from '../../transcript/stream/line.js'

const CALLBACK = 'early-prompt'
const callback = z.object({
  request: z.object({ callback_id: z.literal(CALLBACK), input: z.object({ prompt: maybeText }) }),
})

/**
 * An agent's `initialPrompt` and a SessionStart hook's `initialUserMessage` start a paid turn unasked. This blocks
 * them, and keeps them until the step's own prompt may be sent.
 */
export class EarlyPrompts {
  /** A command that forks a subagent is only expanded, and never submitted. */
  static readonly HOOKS = {
    UserPromptSubmit: [{ hookCallbackIds: [CALLBACK] }],
    UserPromptExpansion: [{ hookCallbackIds: [CALLBACK] }],
  }

  private held: string[] | undefined = []
  private isInBlockedTurn = false

  /** Undefined for a request that is another's. */
  answer(line: Line): object | undefined {
    const { data } = callback.safeParse(parseOrUndefined(line.bytes.toString()))
    if (!data) return undefined
    const { prompt } = data.request.input
    if (!this.held || !prompt) return {}
    if (!this.isInBlockedTurn) this.held.push(prompt)
    this.isInBlockedTurn = true
    return { decision: 'block', reason: 'It waits for the checks.' }
  }

  /** The blocked turn is no part of the run. */
  hides({ kind }: Event): boolean {
    if (!this.isInBlockedTurn) return false
    if (kind === 'result') this.isInBlockedTurn = false
    return kind === 'init' || kind === 'other' || kind === 'result'
  }

  release(): string[] {
    const held = this.held ?? []
    this.held = undefined
    return held
  }
}
