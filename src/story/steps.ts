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

  add(draft: Omit<Step, 'index'>): void {
    const step = this.cut(Object.assign(draft, { index: this.count++ }))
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
    if (step) this.selection.add({ ...step, mark: 'unfinished' })
  }

  private cut(step: Step): Step {
    const { scissors } = this
    step.title &&= scissors.start(step.title, NAME_CHARACTERS)
    step.subject &&= scissors.start(step.subject, SUBJECT_CHARACTERS)
    step.file &&= scissors.start(step.file, 4 * SUBJECT_CHARACTERS)
    step.text &&= scissors.ends(step.text, step.kind === 'text' ? SPEECH_CHARACTERS : BODY_CHARACTERS)
    step.input &&= scissors.ends(step.input, BODY_CHARACTERS)
    step.before &&= scissors.ends(step.before, BODY_CHARACTERS)
    step.after &&= scissors.ends(step.after, BODY_CHARACTERS)
    return step
  }

  private pathOf({ chapter }: Step, file: string): string {
    return pathFrom(this.workspace, chapter.directory, file)
  }

  private finished({ file, before, after, ...step }: Step): Step {
    const clean = (text: string | undefined): string | undefined => text && this.scissors.clean(text)
    const isDenied = step.mark === 'error' && this.deniedCalls.has(step.callId ?? '')
    const asked =
      !step.diff && (before || after) ? diffOf(clean(before) ?? '', clean(after) ?? '') : undefined
    return Object.assign(step, {
      mark: isDenied ? 'denied' : step.mark,
      title: clean(step.title),
      subject: clean(file ? this.pathOf(step, file) : step.subject),
      input: clean(step.input),
      diff: clean(step.diff) ?? asked,
      text: clean(step.text),
    })
  }
}
