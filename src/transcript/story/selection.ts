import { clip } from '../../primitives/phrases.js'
import { NO_INPUT, type StoryStep } from './story.js'

/** In characters. A page of ordinary text then comes to some 6 MB at most. */
export const STORY_ROOM = 5e6
/** What a step takes up besides its text. */
const STEP_WEIGHT = 400
/** The first steps are always kept whole, since they show what the run set out to do. */
const FIRST_STEPS = 3
const ABRIDGED_CHARACTERS = 120

export function weightOf({ title, subject, file, input, diff, text }: StoryStep): number {
  const of = (part = ''): number => part.length
  return STEP_WEIGHT + of(title) + of(subject) + of(file) + of(input) + of(diff) + of(text)
}

/**
 * Chooses, in fixed room, which steps of a long run to keep. Edits and failures are kept whole first, then the
 * opening and the ending. The rest is kept in outline, or not at all.
 */
export class Selection {
  private readonly room: Record<'whole' | 'ending' | 'notableOutline' | 'outline', number>
  private readonly shorten: (text: string, length: number) => string
  private readonly kept: StoryStep[] = []
  /** Ordinary steps that are whole only until a notable one needs their room. */
  private readonly opening: StoryStep[] = []
  private isOpeningOver = false
  private readonly ending: StoryStep[] = []

  constructor(room: number, shorten = clip) {
    this.shorten = shorten
    this.room = { whole: room * 0.42, ending: room * 0.08, notableOutline: room * 0.1, outline: room * 0.4 }
  }

  get steps(): StoryStep[] {
    return [...this.opening, ...this.kept, ...this.ending].sort((a, b) => a.index - b.index)
  }

  /** Takes a finished step: a call must have its result already. */
  add(step: StoryStep): void {
    const { room, ending } = this
    this.isOpeningOver ||= room.whole <= 0
    if (!this.isOpeningOver) return this.keep('whole', step, isNotable(step) ? this.kept : this.opening)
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
    if (!isNotable(step)) return this.addToOutline(step)
    while (room.whole <= 0 && this.opening.length > FIRST_STEPS) {
      const ordinary = this.opening.pop() as StoryStep
      room.whole += weightOf(ordinary)
      this.addToOutline(ordinary)
    }
    if (room.whole > 0) this.keep('whole', step)
    else if (room.notableOutline > 0) this.keep('notableOutline', this.abridged(step))
    else this.addToOutline(step)
  }

  private addToOutline(step: StoryStep): void {
    if (this.room.outline > 0) this.keep('outline', this.abridged(step))
  }

  private keep(part: keyof Selection['room'], step: StoryStep, list = this.kept): void {
    this.room[part] -= weightOf(step)
    list.push(step)
  }

  private abridged(step: StoryStep): StoryStep {
    const text = step.text && this.shorten(step.text, ABRIDGED_CHARACTERS)
    const short = { ...step, ...NO_INPUT, text }
    return weightOf(short) < weightOf(step) ? { ...short, isAbridged: true } : step
  }
}

function isNotable({ mark, change, startsAgent }: StoryStep): boolean {
  return Boolean(mark ?? change ?? startsAgent)
}
