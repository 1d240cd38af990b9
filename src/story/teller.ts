import type { Redactor } from '../redact/redactor.js'
import { eventIn, type Line } from '../stream/line.js'
import { Narrator, type NarratorOptions } from './narrator.js'
import { Scissors } from './scissors.js'
import type { Story } from './story.js'

const PROMPT_CHARACTERS = 100_000

/** Builds the story from the lines of the transcript while they are written. */
export class Teller {
  private readonly options: NarratorOptions
  private readonly scissors: Scissors
  private readonly narrator: Narrator
  private stream: string | undefined

  constructor(redactor: Redactor, options: NarratorOptions) {
    this.options = options
    this.scissors = new Scissors(redactor)
    this.narrator = new Narrator(this.scissors, options)
  }

  /** Names the recording that the next lines come from. */
  enter(stream: string): void {
    if (stream !== this.stream) this.narrator.speakers.enter(this.scissors.clean(stream))
    this.stream = stream
  }

  /** `written` is the line after redaction, in parts. Only a line that it changed is parsed again. */
  add(line: Line, written: Buffer[]): void {
    const [first] = written
    const isSame = !line.wire || first === line.bytes || (written.length === 1 && first?.equals(line.bytes))
    if (isSame) return this.narrator.add(line.event, line.wire)
    const told = eventIn(Buffer.concat(written))
    if (told) this.narrator.add({ ...told.event, at: line.event.at }, told.wire)
  }

  /** Takes what a live step knows better than its stream. */
  finish({ prompt, endedAt }: { prompt?: string; endedAt?: number } = {}): Story {
    if (endedAt) this.narrator.speakers.end(endedAt)
    const story = this.narrator.finish()
    const kept = this.options.keepsPrompt ? prompt || story.prompt : undefined
    return { ...story, prompt: kept && this.scissors.start(this.scissors.clean(kept), PROMPT_CHARACTERS) }
  }
}
