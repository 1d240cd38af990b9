import type { JsonObject } from '../../primitives/json.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import {
  decodeContent,
  decodeDirectory,
  inputText,
  isCompaction,
  isHookFeedback,
  type CallContent,
  type Content,
  type ResultContent,
} from '../stream/decode-content.js'
import { decodeForkedSkill, forkedAnswerOf, withForkedTime, type ForkedSkill } from '../stream/decode-fork.js'
import { readLimitOf } from '../stream/decode-read.js'
import { decodeToolCall } from '../stream/decode-result.js'
import type { Event, Result } from '../stream/event.js'
import { eventIn, type Line } from '../stream/line.js'
import type { Run } from '../stream/run.js'
import { BackgroundTasks } from './background-tasks.js'
import { noteOn, type Note } from './notes.js'
import { callKey, Speakers, type Speaker } from './speakers.js'
import { Steps, SUBJECT_CHARACTERS } from './steps.js'
import type { Story, StoryStep } from './story.js'
import { TextCleaner } from './text-cleaner.js'
import { TurnCounts } from './turn-counts.js'

const PROMPT_CHARACTERS = 100_000

interface StoryOptions {
  workspace: string
  keepsPrompt: boolean
}

/** Builds the story from the lines of the transcript while they are written. */
export class StoryBuilder {
  private readonly speakers = new Speakers()
  private readonly options: StoryOptions
  private readonly cleaner: TextCleaner
  private readonly steps: Steps
  private readonly backgroundTasks: BackgroundTasks
  private readonly turnCounts = new TurnCounts()
  private readonly forkedSkills: ForkedSkill[] = []
  private stream: string | undefined
  private prompt: string | undefined
  private showsMessages = false

  constructor(redactor: Redactor, options: StoryOptions) {
    this.options = options
    this.cleaner = new TextCleaner(redactor)
    this.steps = new Steps(this.cleaner, options.workspace)
    this.backgroundTasks = new BackgroundTasks(this.steps)
  }

  /** Takes each line before redaction, also where no transcript is written and `add` is never called. */
  follow(line: Line, run: Run): void {
    if (run.stream) this.enter(run.stream)
    this.turnCounts.add(line.event, run)
  }

  /** Names the recording that the next lines come from. */
  enter(stream: string): void {
    if (stream !== this.stream) this.speakers.enter(this.cleaner.clean(stream))
    this.stream = stream
  }

  /** `written` is the line after redaction. Only a line that it changed is parsed again. */
  add(line: Line, written: Buffer): void {
    if (!line.wire || written === line.bytes) return this.addEvent(line.event, line.wire)
    const redacted = eventIn(written)
    if (redacted) this.addEvent({ ...redacted.event, at: line.event.at }, redacted.wire)
  }

  /** A live step passes its prompt and the time at which it ended, which the stream does not hold. */
  finish({ prompt, endedAt }: { prompt?: string; endedAt?: number } = {}): Story {
    if (endedAt) this.speakers.end(endedAt)
    this.backgroundTasks.finish()
    const story = this.steps.finish()
    const kept = this.options.keepsPrompt ? prompt || this.prompt : undefined
    return {
      ...story,
      forkedSkills: this.forkedSkills,
      turnCounts: this.turnCounts,
      prompt: kept && this.cleaner.start(this.cleaner.clean(kept), PROMPT_CHARACTERS),
      filesChanged: this.showsMessages ? story.filesChanged : undefined,
    }
  }

  /** `wire` is the JSON that the event was decoded from. */
  private addEvent(decoded: Event, wire: JsonObject = {}): void {
    const event = withForkedTime(decoded, wire)
    if (event.kind === 'delta' || event.kind === 'text') return
    const speaker = this.speakers.of(event)
    const note = (what: Note | undefined): void =>
      what && this.record(speaker, event, { kind: 'note', ...what })
    switch (event.kind) {
      case 'init':
        this.showsMessages = true
        speaker.chapter.directory = decodeDirectory(wire) ?? speaker.chapter.directory
        speaker.waitingSince = event.at
        break
      case 'assistant':
        if (event.isFromModel) this.addMessage(speaker, event, decodeContent(wire))
        // An API error is left to the result, which repeats it.
        else if (!event.isApiError) this.addOwnMessage(speaker, event, decodeContent(wire))
        break
      case 'tool-results':
        this.addReply(speaker, event, wire)
        break
      case 'denial':
        this.steps.deny(callKey(speaker.chapter, event.call.id))
        break
      case 'retry':
        if (event.parent && speaker.lastRetry === JSON.stringify(event.retry)) return
        speaker.lastRetry = JSON.stringify(event.retry)
        speaker.waitingSince = event.at && event.at + (event.retry.waitMs ?? 0)
        break
      case 'task-started':
        this.backgroundTasks.start(speaker.chapter, event)
        break
      case 'task-ended':
        note(this.backgroundTasks.end(event))
        break
      case 'result':
        this.addResult(speaker, event, event.result)
        break
    }
    const skill = decodeForkedSkill(wire)
    if (skill) this.forkedSkills.push(skill)
    note(isCompaction(wire) ? { title: 'The conversation was compacted' } : noteOn(event))
  }

  private record(
    { chapter, parentId }: Speaker,
    { at }: Event,
    what: Pick<StoryStep, 'kind'> & Partial<StoryStep>,
  ): void {
    this.steps.add({ chapter, parentId, startedAt: at, ...what })
  }

  private addMessage(speaker: Speaker, event: Event, { messageId, tokens, blocks }: Content): void {
    this.showsMessages = true
    // The CLI sends each block of a message as an event of its own.
    if (!speaker.turn || messageId === undefined || messageId !== speaker.turn.messageId) {
      const number = (speaker.turn?.number ?? 0) + 1
      speaker.turn = { number, messageId, startedAt: speaker.waitingSince, tokens }
    }
    const { turn } = speaker
    speaker.lastRetry = undefined
    speaker.waitingSince = turn.endedAt = event.at
    for (const block of blocks) {
      speaker.lastText = 'text' in block ? block.text : undefined
      if ('call' in block) this.addCall(speaker, event, block.call)
      else if ('text' in block && block.text.trim())
        this.record(speaker, event, { turn, kind: 'text', text: block.text })
      else if ('thinking' in block && block.thinking.trim())
        this.record(speaker, event, { turn, kind: 'thinking', title: 'Thinking', text: block.thinking })
    }
  }

  /** Claude Code itself wrote it, as for a slash command, so it is no turn. After a forked skill it repeats the answer. */
  private addOwnMessage(speaker: Speaker, event: Event, { blocks }: Content): void {
    this.showsMessages = true
    const text = blocks.map((block) => ('text' in block ? block.text : '')).join('\n')
    if (text.trim() && text.trim() !== speaker.lastText?.trim())
      this.record(speaker, event, { kind: 'text', text })
    speaker.lastText = text
  }

  private addCall({ chapter, parentId, turn }: Speaker, { at }: Event, call: CallContent): void {
    const { subject, startsTask } = decodeToolCall(call.id, call.name, call.input)
    const isWhole = subject !== undefined && subject.length <= SUBJECT_CHARACTERS && !subject.includes('\n')
    const step = {
      kind: 'call' as const,
      chapter,
      parentId,
      turn,
      startedAt: at,
      callId: callKey(chapter, call.id),
      startsAgent: startsTask === 'agent',
      title: call.name,
      subject,
      file: subject === call.file ? call.file : undefined,
      input: inputText(call, isWhole ? subject : undefined),
    }
    this.steps.add(step, { edit: call.edit, readLimit: readLimitOf(call) })
  }

  private addReply(speaker: Speaker, event: Event, wire: JsonObject): void {
    speaker.waitingSince = event.at
    for (const block of decodeContent(wire).blocks) {
      if ('result' in block)
        this.addAnswer(speaker, event, { ...block.result, text: forkedAnswerOf(wire) ?? block.result.text })
      // A subagent's prompt is the input of its call already.
      else if ('text' in block && !event.parent) this.addUserText(speaker, event, block.text)
    }
  }

  private addAnswer({ chapter }: Speaker, { at }: Event, result: ResultContent): void {
    const call = callKey(chapter, result.id)
    if (!result.isLaunchNotice || !this.backgroundTasks.moveToBackground(call))
      this.steps.answer(call, result, at)
  }

  /** Any text but a hook's feedback may hold the prompt, so it is kept only with `keep_prompt`. */
  private addUserText(speaker: Speaker, event: Event, text: string): void {
    if (isHookFeedback(text))
      this.record(speaker, event, { kind: 'note', topic: 'hook-feedback', title: 'Hook feedback', text })
    else if (!this.options.keepsPrompt || !text.trim()) return
    else if (this.prompt === undefined && !speaker.turn) this.prompt = text
    else this.record(speaker, event, { kind: 'note', title: 'Message to the model', text })
  }

  private addResult(speaker: Speaker, event: Event, { ending, answer, denials }: Result): void {
    for (const { id } of denials) this.steps.deny(callKey(speaker.chapter, id))
    if (ending === 'success' && answer?.trim() && speaker.lastText === undefined)
      this.record(speaker, event, { kind: 'text', text: answer })
    speaker.lastText = undefined
  }
}
