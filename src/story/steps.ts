import type { ResultContent } from '../stream/decode-content.js'
import { diffOf } from './diff.js'
import { pathFrom } from './paths.js'
import type { Scissors } from './scissors.js'
import { Selection, STORY_ROOM, weightOf } from './selection.js'
import { MOST_FILES_CHANGED, NO_INPUT, type Chapter, type Step, type Story } from './story.js'

export const SUBJECT_CHARACTERS = 300
const BODY_CHARACTERS = 10_000
/** What the model says is what people come to read. */
const SPEECH_CHARACTERS = 40_000
const NAME_CHARACTERS = 100
/** Enough for a summary. */
const FAILURE_CHARACTERS = 1000

type Draft = Omit<Step, 'index' | 'diff' | 'isAbridged'>

/** Gathers steps in bounded memory, and joins each call to its result. */
export class Steps {
  private readonly scissors: Scissors
  private readonly workspace: string
  private readonly selection: Selection
  /** Calls that wait for their result, oldest first. */
  private readonly open = new Map<string, Step>()
  private openWeight = 0
  private count = 0
  private readonly deniedCalls = new Set<string>()
  private readonly filesChanged = new Set<string>()
  private readonly lastFailures = new Map<Chapter['stream'], Step>()

  constructor(scissors: Scissors, workspace: string) {
    this.workspace = workspace
    this.scissors = scissors
    this.selection = new Selection(STORY_ROOM, (text, length) => scissors.start(text, length))
  }

  add(draft: Draft): void {
    const step = this.stepOf(draft)
    if (step.callId === undefined) return this.selection.add(step)
    this.abandon(step.callId)
    this.open.set(step.callId, step)
    this.openWeight += weightOf(step)
    while (this.openWeight > STORY_ROOM) this.abandon(this.open.keys().next().value ?? '')
  }

  answer(id: string, { text, isError, patch }: ResultContent, at: number | undefined): void {
    const step = this.take(id)
    if (!step) return
    step.endedAt = at
    step.text = this.scissors.ends(text, BODY_CHARACTERS)
    if (isError) {
      step.mark = 'error'
      const brief = this.scissors.ends(text, FAILURE_CHARACTERS).trim()
      this.lastFailures.set(step.chapter.stream, { ...step, ...NO_INPUT, text: brief })
    } else if (step.file && step.after !== undefined) {
      if (this.filesChanged.size < MOST_FILES_CHANGED) this.filesChanged.add(this.pathOf(step, step.file))
      if (patch) step.diff = this.scissors.ends(patch, BODY_CHARACTERS)
    }
    this.selection.add(step)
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
      filesChanged: [...new Set([...this.filesChanged].map((file) => this.scissors.clean(file)))].sort(),
      lastFailures: [...this.lastFailures.values()].map((step) => this.finished(step)),
    }
  }

  private take(id: string): Step | undefined {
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
  private stepOf(draft: Draft): Step {
    const { scissors } = this
    const { kind, title, subject, file, text, input, before, after } = draft
    return {
      index: this.count++,
      kind,
      chapter: draft.chapter,
      turn: draft.turn,
      startedAt: draft.startedAt,
      endedAt: draft.endedAt,
      mark: draft.mark,
      callId: draft.callId,
      parentId: draft.parentId,
      startsAgent: draft.startsAgent,
      title: title && scissors.start(title, NAME_CHARACTERS),
      subject: subject && scissors.start(subject, SUBJECT_CHARACTERS),
      file: file && scissors.start(file, 4 * SUBJECT_CHARACTERS),
      text: text && scissors.ends(text, kind === 'text' ? SPEECH_CHARACTERS : BODY_CHARACTERS),
      input: input && scissors.ends(input, BODY_CHARACTERS),
      before: before && scissors.ends(before, BODY_CHARACTERS),
      after: after && scissors.ends(after, BODY_CHARACTERS),
      diff: undefined,
      isAbridged: undefined,
    }
  }

  private pathOf({ chapter }: Step, file: string): string {
    return pathFrom(this.workspace, chapter.directory, file)
  }

  private finished(step: Step): Step {
    const { file, before, after } = step
    const clean = (text: string | undefined): string | undefined => text && this.scissors.clean(text)
    const asked =
      !step.diff && (before || after) ? diffOf(clean(before) ?? '', clean(after) ?? '') : undefined
    if (step.mark === 'error' && this.deniedCalls.has(step.callId ?? '')) step.mark = 'denied'
    step.title = clean(step.title)
    step.subject = clean(file ? this.pathOf(step, file) : step.subject)
    step.input = clean(step.input)
    step.diff = clean(step.diff) ?? asked
    step.text = clean(step.text)
    step.file = step.before = step.after = undefined
    return step
  }
}
