// A skill with `context: fork` runs in a subagent, which the CLI reports as an "ambient" task and not as a call of Agent.
import type { JsonObject } from '../../primitives/json.js'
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
export function subagentOf({ parent }: Event): string | undefined {
  return parent?.startsWith('forked-command-') ? undefined : parent
}
