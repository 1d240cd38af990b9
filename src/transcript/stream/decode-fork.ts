// A skill with `context: fork` runs in a subagent, which the CLI reports as an "ambient" task and not as a call of Agent.
import { isObject, type JsonObject } from '../../primitives/json.js'
import type { Event } from './event.js'

export interface ForkedSkill {
  taskId: string
  /** Such as `/review`. */
  name: string
  /** The call of the tool Skill; absent where the skill is the prompt. */
  callId?: string
}

export function decodeForkedSkill(wire: JsonObject): ForkedSkill | undefined {
  const { subtype, ambient, task_id: taskId, description: name, tool_use_id: callId } = wire
  if (subtype !== 'task_started' || !ambient || typeof taskId !== 'string' || typeof name !== 'string')
    return undefined
  return { taskId, name, callId: typeof callId === 'string' ? callId : undefined }
}

/** Undefined for the main agent. A forked skill that is the prompt does all of the run's work, so it counts as that. */
export function subagentOf(event: Event): string | undefined {
  return isOfForkedPrompt(event) ? undefined : event.parent
}

/** The messages of such a skill all arrive when it has ended, so only their own timestamps say when they happened. */
export function withForkedTime(event: Event, { timestamp }: JsonObject): Event {
  return isOfForkedPrompt(event) ? { ...event, at: Date.parse(String(timestamp)) || event.at } : event
}

/** The text of the result wraps the answer in words that are meant for the model. */
export function forkedAnswerOf({ tool_use_result: details }: JsonObject): string | undefined {
  const answer = isObject(details) && details.status === 'forked' ? details.result : undefined
  return typeof answer === 'string' ? answer : undefined
}

function isOfForkedPrompt({ parent }: Event): boolean {
  return parent?.startsWith('forked-command-') === true
}
