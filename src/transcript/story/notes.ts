// What happens around the conversation: retries, failed hooks and bad endings.
import { duration } from '../../primitives/phrases.js'
import type { Ending, Event, HookFailure, Retry } from '../stream/event.js'
import type { StoryStep } from './story.js'

export type Note = Pick<StoryStep, 'topic' | 'title' | 'subject' | 'text' | 'mark' | 'endedAt'>

const ENDINGS: Record<Exclude<Ending, 'success'>, string> = {
  api: 'Ended on an API error',
  budget: 'Ended at the budget',
  output: 'Ended without valid structured output',
  'turn-limit': 'Ended at the turn limit',
  interrupted: 'Interrupted',
  hook: 'Ended by a hook',
  error: 'Ended on an error',
}

export function noteOn(event: Event): Note | undefined {
  switch (event.kind) {
    case 'retry':
      return retryNote(event.retry, event.at)
    case 'fallback':
      return {
        topic: 'fallback',
        title: 'Fell back',
        subject: `to ${event.to ?? 'another model'}`,
        mark: 'retry',
      }
    case 'hook':
      return event.failure && hookNote(event.failure)
    case 'result': {
      const { ending, text } = event.result
      return ending === 'success'
        ? undefined
        : { topic: 'ending', title: ENDINGS[ending], text, mark: 'error' }
    }
    case 'unreadable':
      return { topic: 'stream', title: 'A line of the stream cannot be read', mark: 'error' }
    case 'cut':
      return { topic: 'stream', title: 'The stream is cut off here', mark: 'error' }
    default:
      return undefined
  }
}

function retryNote({ cause, status, attempt, maxAttempts, waitMs }: Retry, at: number | undefined): Note {
  return {
    topic: 'retry',
    title: `API retry ${attempt ?? '?'} of ${maxAttempts ?? '?'}`,
    subject: cause + (status ? ` (${status})` : '') + (waitMs ? `, waiting ${duration(waitMs)}` : ''),
    mark: 'retry',
    endedAt: at && at + (waitMs ?? 0),
  }
}

function hookNote({ event, timedOut, exitCode, output }: HookFailure): Note {
  const how = timedOut ? 'timed out' : exitCode === undefined ? 'failed' : `exited ${exitCode}`
  return { topic: 'hook', title: `${event} hook`, subject: how, text: output, mark: 'error' }
}
