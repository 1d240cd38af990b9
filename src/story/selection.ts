import { clip } from '../base/phrases.js'
import { NO_INPUT, type StoryStep } from './story.js'

/** In characters. A page of ordinary text then comes to some 6 MB at most. */
export const STORY_ROOM = 5e6
/** What a step takes up besides its text. */
const STEP_WEIGHT = 400
const ABRIDGED_CHARACTERS = 120

export function weightOf({ title, subject, file, input, before, after, diff, text }: StoryStep): number {
  const of = (part = ''): number => part.length
  return (
    STEP_WEIGHT +
    of(title) +
    of(subject) +
    of(file) +
    of(input) +
    of(before) +
    of(after) +
    of(diff) +
    of(text)
  )
}

/**
 * Chooses, in fixed room, which steps of a long run to keep: the opening, the ending and what went wrong in
 * full, then the rest in outline, then nothing.
 */
export class Selection {
  private readonly room: Record<'opening' | 'ending' | 'notable' | 'notableOutline' | 'outline', number>
  private readonly shorten: (text: string, length: number) => string
  private readonly kept: StoryStep[] = []
  private readonly ending: StoryStep[] = []

  constructor(room: number, shorten = clip) {
    this.shorten = shorten
    this.room = {
      opening: room * 0.27,
      ending: room * 0.08,
      notable: room * 0.15,
      notableOutline: room * 0.1,
      outline: room * 0.4,
    }
  }

  get steps(): StoryStep[] {
    return [...this.kept, ...this.ending].sort((a, b) => a.index - b.index)
  }

  /** Takes a step that will grow no more. */
  add(step: StoryStep): void {
    const { room, ending } = this
    if (room.opening > 0) return this.keep('opening', step)
    // A call that ends late must not push out the steps that came after it.
    ending.splice(ending.findLastIndex(({ index }) => index < step.index) + 1, 0, step)
    room.ending -= weightOf(step)
    for (let oldest; room.ending < 0 && (oldest = ending.shift());) {
      room.ending += weightOf(oldest)
      this.addToMiddle(oldest)
    }
  }

  private addToMiddle(step: StoryStep): void {
    const { room } = this
    const isNotable = step.mark !== undefined || step.startsAgent
    if (isNotable && room.notable > 0) this.keep('notable', step)
    else if (isNotable && room.notableOutline > 0) this.keep('notableOutline', this.abridged(step))
    else if (room.outline > 0) this.keep('outline', this.abridged(step))
  }

  private keep(part: keyof Selection['room'], step: StoryStep): void {
    this.room[part] -= weightOf(step)
    this.kept.push(step)
  }

  private abridged(step: StoryStep): StoryStep {
    const text = step.text && this.shorten(step.text, ABRIDGED_CHARACTERS)
    const short = { ...step, ...NO_INPUT, text }
    return weightOf(short) < weightOf(step) ? { ...short, isAbridged: true } : step
  }
}
