import type { ResultContent } from '../stream/decode-content.js'
import type { EditRequest, EditResult } from '../stream/decode-edit.js'
import { appliedDiff, requestedDiff } from './diff.js'
import { Failures } from './failures.js'
import { KnownFiles } from './known-files.js'
import { pathFrom } from './paths.js'
import { Selection, STORY_ROOM, weightOf } from './selection.js'
import { MOST_FILES_CHANGED, type Change, type Story, type StoryStep } from './story.js'
import type { TextCleaner } from './text-cleaner.js'

export const SUBJECT_CHARACTERS = 300
const BODY_CHARACTERS = 10_000
/** The model's own words get more room than a tool's output. */
const SPEECH_CHARACTERS = 40_000
const NAME_CHARACTERS = 100
/** For the last failing call, which the job summary quotes. */
const FAILURE_CHARACTERS = 1000

/** Bash or another program may have changed the file since. */
const COMPARED_WITH_KNOWN = 'Compared with the file as the run last read or wrote it'
const FRAGMENT = 'Only the replaced text is known, and it may be part of a longer line'

type Draft = Omit<StoryStep, 'index' | 'change' | 'diff' | 'isAbridged'>

/** What a call does to its file, which is needed again when its result comes. */
interface FileAccess {
  edit?: EditRequest
  readLimit?: number
}

interface OpenCall extends FileAccess {
  step: StoryStep
  weight: number
}

/** Gathers steps in bounded memory, and joins each call to its result. */
export class Steps {
  private readonly cleaner: TextCleaner
  private readonly workspace: string
  private readonly selection: Selection
  /** Calls that wait for their result, oldest first. */
  private readonly open = new Map<string, OpenCall>()
  private openWeight = 0
  private count = 0
  private readonly deniedCalls = new Set<string>()
  private readonly filesChanged = new Set<string>()
  private readonly knownFiles = new KnownFiles()
  private readonly failures = new Failures()

  constructor(cleaner: TextCleaner, workspace: string) {
    this.workspace = workspace
    this.cleaner = cleaner
    this.selection = new Selection(STORY_ROOM, (text, length) => cleaner.start(text, length))
  }

  add(draft: Draft, { edit, readLimit }: FileAccess = {}): void {
    const step = this.stepOf(draft)
    if (edit) this.addRequest(step, edit)
    if (step.callId === undefined) return this.selection.add(step)
    this.abandon(step.callId)
    const editWeight = edit ? edit.before.length + edit.after.length : 0
    // An edit too large to hold is still shown, without a comparison with the file's old text.
    const access = editWeight < STORY_ROOM / 4 ? { edit, readLimit } : {}
    const weight = weightOf(step) + (access.edit ? editWeight : 0)
    this.open.set(step.callId, { step, weight, ...access })
    this.openWeight += weight
    while (this.openWeight > STORY_ROOM) this.abandon(this.open.keys().next().value ?? '')
  }

  /** False if no such call waits for its result. */
  answer(
    id: string,
    { text, isError, isLaunchNotice, edit }: Omit<ResultContent, 'id'>,
    at: number | undefined,
  ): boolean {
    const call = this.take(id)
    if (!call) return false
    const { step, readLimit } = call
    step.endedAt = at
    step.text = isLaunchNotice && step.startsAgent ? undefined : this.cleaner.ends(text, BODY_CHARACTERS)
    if (isError) {
      step.mark = 'error'
      this.failures.add(step, this.cleaner.ends(text, FAILURE_CHARACTERS).trim())
    } else {
      this.failures.succeed(step)
      if (step.file && readLimit) this.knownFiles.read(this.fileKey(step, step.file), text, readLimit)
      if (step.file && step.change) this.addEdit(call, step.file, edit)
    }
    this.selection.add(step)
    return true
  }

  /** Older CLIs name denials only in the result, long after the call. */
  deny(callId: string): void {
    this.deniedCalls.add(callId)
  }

  finish(): Pick<Story, 'steps' | 'stepCount' | 'lastFailures'> & { filesChanged: string[] } {
    for (const id of this.open.keys()) this.abandon(id)
    return {
      steps: this.selection.steps.map((step) => this.finished(step)),
      stepCount: this.count,
      filesChanged: [...new Set([...this.filesChanged].map((file) => this.cleaner.clean(file)))].sort(),
      lastFailures: this.failures.latest.map((step) => this.finished(step)),
    }
  }

  private addRequest(step: StoryStep, edit: EditRequest): void {
    const { text, added, removed } = requestedDiff(edit, (each) => this.cleaner.cleanIfNeeded(each))
    step.diff = text
    const replaced = edit.replaces ?? (edit.before ? 'fragment' : undefined)
    step.change = { added, removed, scope: edit.deletesCell ? 'deleted-cell' : replaced }
  }

  private addEdit({ step, edit }: OpenCall, file: string, result: EditResult = {}): void {
    if (this.filesChanged.size < MOST_FILES_CHANGED) this.filesChanged.add(this.pathOf(step, file))
    const clean = (text: string): string => this.cleaner.cleanIfNeeded(text)
    const known = this.knownFiles.edit(this.fileKey(step, file), edit, result.texts?.after)
    if (result.fileWas === 'created') return setScope(step, 'new-file')
    const reported = appliedDiff(result, clean)
    const diff = reported ?? (known && appliedDiff({ texts: known }, clean, known.firstLine))
    if (diff) {
      const { text, ...change } = diff
      step.change = change
      step.diff = reported ? text : [COMPARED_WITH_KNOWN, text].filter(Boolean).join('\n')
    } else if (step.change?.scope === 'file' && !result.fileWas) {
      setScope(step, undefined)
    } else if (step.change?.scope === 'fragment') {
      step.diff = `${FRAGMENT}\n${step.diff}`
    }
  }

  private take(id: string): OpenCall | undefined {
    const call = this.open.get(id)
    if (call && this.open.delete(id)) this.openWeight -= call.weight
    return call
  }

  private abandon(id: string): void {
    const step = this.take(id)?.step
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

  private fileKey(step: StoryStep, file: string): string {
    return `${step.chapter.id} ${this.pathOf(step, file)}`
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

function setScope({ change }: StoryStep, scope: Change['scope']): void {
  if (change) change.scope = scope
}
