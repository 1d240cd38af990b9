// The words that the page and `show` share.
import { clip, count, duration } from '../base/phrases.js'
import type { Lane } from '../story/lanes.js'
import { stepsIn, type Branch, type Outline } from '../story/outline.js'
import type { Mark, StoryStep } from '../story/story.js'

const GIST_CHARACTERS = 160

export const MARK_WORDS: Record<Mark, string> = {
  error: 'failed',
  denied: 'denied',
  retry: 'retry',
  unfinished: 'no result',
}

function timeOf({ startedAt, endedAt }: Pick<StoryStep, 'startedAt' | 'endedAt'>): number | undefined {
  return startedAt === undefined || endedAt === undefined ? undefined : Math.max(0, endedAt - startedAt)
}

export function tokenCount(amount: number): string {
  if (amount < 1000) return `${amount}`
  return amount < 999_500
    ? `${Number((amount / 1000).toPrecision(3))}k`
    : `${Number((amount / 1e6).toPrecision(3))}M`
}

/** Such as "+3 −1", "4 calls" and "2.1 s". */
export function stepFigures({ step, children }: Branch): string[] {
  const calls = stepsIn(children).filter(({ kind }) => kind === 'call').length
  const time = step.kind === 'call' ? (timeOf(step) ?? 0) : 0
  return [
    step.diff && !step.mark && changeOf(step.diff),
    calls > 0 && count(calls, 'call'),
    time >= 100 && duration(time),
  ].filter((figure): figure is string => Boolean(figure))
}

export function laneFigures({ busyMs, tokens }: Lane): string {
  return (busyMs < 100 ? '<0.1 s' : duration(busyMs)) + (tokens ? ` · ${tokenCount(tokens)} tokens` : '')
}

function changeOf(diff: string): string {
  const lines = (sign: RegExp): number => diff.match(sign)?.length ?? 0
  const removed = lines(/^-/gm)
  return `+${lines(/^\+/gm)}${removed > 0 ? ` −${removed}` : ''}`
}

/** The start of what went wrong, on one line. */
export function gistOf({ text = '' }: StoryStep): string {
  const start = text.slice(0, 4 * GIST_CHARACTERS).trim()
  return clip(start.replace(/\s*\n\s*/g, ' · '), GIST_CHARACTERS)
}

export function omission(steps: number): string {
  return `${count(steps, 'step')} left out here; the stream has them all`
}

export function chapterName({ number, chapter: { stream } }: Outline): string {
  return stream === undefined ? `Session ${number}` : `Session ${number}, in ${clip(stream, 200)}`
}
