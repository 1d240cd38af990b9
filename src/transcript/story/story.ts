// What happened in a run, for a person to read. The page and `show` both tell it from this model.
import type { Tokens } from '../stream/decode-content.js'
import type { ForkedSkill } from '../stream/decode-fork.js'
import type { TurnCounts } from './turn-counts.js'

/** One session of one stream. Times are milliseconds since 1970, and absent where a recording has none. */
export interface Chapter {
  id: number
  stream?: string
  directory?: string
  startedAt?: number
  endedAt?: number
}

/** One answer of the model, and the request that led to it. */
export interface Turn {
  number: number
  messageId?: string
  startedAt?: number
  endedAt?: number
  tokens?: Tokens
}

export type Mark = 'error' | 'denied' | 'retry' | 'unfinished'

/** What an edit replaced, where the stream does not show all of it. `fragment` is text that may be part of a line. */
type Replaced = 'file' | 'cell' | 'deleted-cell' | 'every-occurrence' | 'fragment'
/** What an edit wrote, where no line looks different. */
type InvisibleChange = 'lf' | 'crlf' | 'final-newline-added' | 'final-newline-removed' | 'control-characters'

/** The size of an edit. */
export interface Change {
  added: number
  removed: number
  scope?: 'new-file' | Replaced | InvisibleChange
}

export interface StoryStep {
  /** Counts all steps of the story, so a missing number is a step that was left out. */
  index: number
  kind: 'text' | 'thinking' | 'call' | 'note'
  chapter: Chapter
  turn?: Turn
  startedAt?: number
  endedAt?: number
  mark?: Mark
  /** What kind of note it is. */
  topic?: 'retry' | 'fallback' | 'hook' | 'hook-feedback' | 'task' | 'ending' | 'stream'

  callId?: string
  /** The call that started the subagent which took this step. */
  parentId?: string
  startsAgent?: boolean
  /** The path as the call gave it. It is used only while the story is built, and then becomes `subject`. */
  file?: string

  /** The tool's name, or what a note is about. */
  title?: string
  subject?: string
  input?: string
  change?: Change
  /** Lines that start with `+`, `-` or a space. Any other line is a remark of ours. */
  diff?: string
  /** What was said, or what a call returned. */
  text?: string
  /** Only the first words of `text` were kept, and no input or diff. */
  isAbridged?: boolean
}

export const MOST_FILES_CHANGED = 10_000
export const NO_INPUT = { input: undefined, diff: undefined }

/** Every text in it is redacted, free of control characters and of bounded length. */
export interface Story {
  /** In the order in which they began. */
  steps: StoryStep[]
  /** Counts those that were left out too. */
  stepCount: number
  /** Absent where no stream shows the model's messages. */
  filesChanged?: string[]
  /** Of each stream, the last call that failed and did not work later, with its result cut short. */
  lastFailures: StoryStep[]
  /** The first thing that the user said, if the stream echoes it and prompts are kept. */
  prompt?: string
  forkedSkills: ForkedSkill[]
  turnCounts: TurnCounts
}
