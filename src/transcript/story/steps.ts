import type { ResultContent } from '../stream/decode-content.js'
import type { EditRequest, EditResult } from '../stream/decode-edit.js'
import { appliedDiff, requestedDiff } from './diff.js'
import { pathFrom } from './paths.js'
import { Selection, STORY_ROOM, weightOf } from './selection.js'
import {
  MOST_FILES_CHANGED,
  NO_INPUT,
  type Change,
  type Chapter,
  type Story,
  type StoryStep,
} from './story.js'
import type { TextCleaner } from './text-cleaner.js'

export const SUBJECT_CHARACTERS = 300
const BODY_CHARACTERS = 10_000
/** What the model says is what people come to read. */
const SPEECH_CHARACTERS = 40_000
const NAME_CHARACTERS = 100
/** Enough for a summary. */
const FAILURE_CHARACTERS = 1000

type Draft = Omit<StoryStep, 'index' | 'change' | 'diff' | 'isAbridged'>

/** Gathers steps in bounded memory, and joins each call to its result. */
export class Steps {
  private readonly cleaner: TextCleaner
  private readonly workspace: string
  private readonly selection: Selection
  /** Calls that wait for their result, oldest first. */
  private readonly open = new Map<string, StoryStep>()
  private openWeight = 0
  private count = 0
  private readonly deniedCalls = new Set<string>()
  private readonly filesChanged = new Set<string>()
  private readonly lastFailures = new Map<Chapter['stream'], StoryStep>()

  constructor(cleaner: TextCleaner, workspace: string) {
    this.workspace = workspace
    this.cleaner = cleaner
    this.selection = new Selection(STORY_ROOM, (text, length) => cleaner.start(text, length))
  }

  add(draft: Draft, edit?: EditRequest): void {
    const step = this.stepOf(draft)
    if (edit) this.addRequest(step, edit)
    if (step.callId === undefined) return this.selection.add(step)
    this.abandon(step.callId)
    this.open.set(step.callId, step)
    this.openWeight += weightOf(step)
    while (this.openWeight > STORY_ROOM) this.abandon(this.open.keys().next().value ?? '')
  }

  /** False if no such call waits for its result. */
  answer(
    id: string,
    { text, isError, isLaunchNotice, edit }: Omit<ResultContent, 'id'>,
    at: number | undefined,
  ): boolean {
    const step = this.take(id)
    if (!step) return false
    step.endedAt = at
    step.text = isLaunchNotice && step.startsAgent ? undefined : this.cleaner.ends(text, BODY_CHARACTERS)
    if (isError) {
      step.mark = 'error'
      const brief = this.cleaner.ends(text, FAILURE_CHARACTERS).trim()
      this.lastFailures.set(step.chapter.stream, { ...step, ...NO_INPUT, text: brief })
    } else if (step.file && step.change) {
      if (this.filesChanged.size < MOST_FILES_CHANGED) this.filesChanged.add(this.pathOf(step, step.file))
      this.addOutcome(step, step.change, edit)
    }
    this.selection.add(step)
    return true
  }

  /** Older CLIs name denials only in the result, long after the call. */
  deny(callId: string): void {
    this.deniedCalls.add(callId)
  }

  finish(): Omit<Story, 'prompt'> & { filesChanged: string[] } {
    for (const id of this.open.keys()) this.abandon(id)
    return {
      steps: this.selection.steps.map((step) => this.finished(step)),
      stepCount: this.count,
      filesChanged: [...new Set([...this.filesChanged].map((file) => this.cleaner.clean(file)))].sort(),
      lastFailures: [...this.lastFailures.values()].map((step) => this.finished(step)),
    }
  }

  private addRequest(step: StoryStep, edit: EditRequest): void {
    const { text, added, removed } = requestedDiff(edit, (each) => this.cleaner.cleanIfNeeded(each))
    step.diff = text
    step.change = { added, removed, scope: edit.deletesCell ? 'deleted-cell' : edit.replaces }
  }

  private addOutcome(step: StoryStep, change: Change, result: EditResult = {}): void {
    const applied = appliedDiff(result, (each) => this.cleaner.cleanIfNeeded(each))
    if (result.fileWas === 'created') {
      change.scope = 'new-file'
    } else if (applied) {
      step.diff = applied.text
      step.change = { added: applied.added, removed: applied.removed }
    } else if (change.scope === 'file' && !result.fileWas) {
      change.scope = undefined
    }
  }

  private take(id: string): StoryStep | undefined {
    const step = this.open.get(id)
    if (step && this.open.delete(id)) this.openWeight -= weightOf(step)
    return step
  }

  private abandon(id: string): void {
    const step = this.take(id)
    if (!step) return
    step.mark = 'unfinished'
    this.selection.add(step)
  }

  /** Every step has every field from the start: objects of many shapes slow a long run down. */
  private stepOf(draft: Draft): StoryStep {
    const { cleaner } = this
    const { kind, title, subject, file, text, input } = draft
    return {
      index: this.count++,
      kind,
      chapter: draft.chapter,
      turn: draft.turn,
      startedAt: draft.startedAt,
      endedAt: draft.endedAt,
      mark: draft.mark,
      topic: draft.topic,
      callId: draft.callId,
      parentId: draft.parentId,
      startsAgent: draft.startsAgent,
      title: title && cleaner.start(title, NAME_CHARACTERS),
      subject: subject && cleaner.start(subject, SUBJECT_CHARACTERS),
      file: file && cleaner.start(file, 4 * SUBJECT_CHARACTERS),
      text: text && cleaner.ends(text, kind === 'text' ? SPEECH_CHARACTERS : BODY_CHARACTERS),
      input: input && cleaner.ends(input, BODY_CHARACTERS),
      change: undefined,
      diff: undefined,
      isAbridged: undefined,
    }
  }

  private pathOf({ chapter }: StoryStep, file: string): string {
    return pathFrom(this.workspace, chapter.directory, file)
  }

  private finished(step: StoryStep): StoryStep {
    const { file } = step
    const clean = (text: string | undefined): string | undefined => text && this.cleaner.clean(text)
    if (step.mark === 'error' && this.deniedCalls.has(step.callId ?? '')) step.mark = 'denied'
    step.title = clean(step.title)
    step.subject = clean(file ? this.pathOf(step, file) : step.subject)
    step.input = clean(step.input)
    step.diff = clean(step.diff)
    step.text = clean(step.text)
    step.file = undefined
    return step
  }
}
