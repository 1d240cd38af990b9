import { NO_INPUT, type Chapter, type StoryStep } from './story.js'

/** Of each stream. Only the last that is left is ever shown. */
const MOST_KEPT = 20

/** The calls that failed, without those that worked when they were made again. */
export class Failures {
  private readonly byStream = new Map<Chapter['stream'], Map<string, StoryStep>>()

  /** The last of each stream. */
  get latest(): StoryStep[] {
    return [...this.byStream.values()].flatMap((failures) => [...failures.values()].slice(-1))
  }

  add(step: StoryStep, error: string): void {
    const failures = this.byStream.get(step.chapter.stream) ?? new Map<string, StoryStep>()
    this.byStream.set(step.chapter.stream, failures)
    failures.delete(identityOf(step))
    failures.set(identityOf(step), { ...step, ...NO_INPUT, text: error })
    if (failures.size > MOST_KEPT) failures.delete(failures.keys().next().value ?? '')
  }

  succeed(step: StoryStep): void {
    this.byStream.get(step.chapter.stream)?.delete(identityOf(step))
  }
}

/** The subject is the command or the path. A second try may differ in the rest, such as in the text that it replaces. */
function identityOf({ chapter, title, subject, input }: StoryStep): string {
  return `${chapter.id} ${title} ${subject ?? input}`
}
