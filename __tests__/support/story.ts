// Events of a conversation, and the story that they make.
import { Redactor } from '../../src/primitives/redact/redactor.js'
import { StoryBuilder } from '../../src/transcript/story/builder.js'
import { eventIn } from '../../src/transcript/stream/line.js'
import { assistant } from './parts.js'

export const speak = (text, fields) => assistant([{ type: 'text', text }], fields)
export const call = (id, name, input, fields) => assistant([{ type: 'tool_use', id, name, input }], fields)
export const user = (content, fields) => ({
  type: 'user',
  session_id: 'one',
  message: { content },
  ...fields,
})
export const reply = (id, content, fields) =>
  user([{ type: 'tool_result', tool_use_id: id, content }], fields)
export const failure = (id, content, fields) =>
  user([{ type: 'tool_result', tool_use_id: id, content, is_error: true }], fields)
export const within = (id) => ({ parent_tool_use_id: id })
export const at = (seconds) => ({ timestamp: new Date(1.8e12 + seconds * 1000).toISOString() })

/** `count` Bash calls, each answered by `answer(id, position)`. */
export function* steps(count, answer) {
  for (let position = 0; position < count; position++) {
    yield call(`t${position}`, 'Bash', { command: `step-${position}` })
    yield answer(`t${position}`, position)
  }
}

/** The events stand for a stream that has been redacted already. */
export function tell(events, { secrets = [], keepsPrompt = false, workspace = '/repo' } = {}) {
  const storyBuilder = new StoryBuilder(new Redactor(secrets), { workspace, keepsPrompt })
  for (const event of events) {
    const line = eventIn(Buffer.from(JSON.stringify(event)))
    storyBuilder.add(line, line.bytes)
  }
  return storyBuilder.finish()
}
