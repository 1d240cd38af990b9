// The words that the page and `show` share.
import { clip, count, dollars, duration } from '../../primitives/phrases.js'
import type { Lane } from '../../transcript/story/lanes.js'
import { stepsIn, type Branch, type Outline } from '../../transcript/story/outline.js'
import type { Change, Mark, StoryStep } from '../../transcript/story/story.js'
import type { StoryCosts } from './story-costs.js'

const GIST_CHARACTERS = 160

export const FILES_CHANGED_SCOPE = 'Files that Bash or an MCP server changed are not listed.'

export const MARK_WORDS: Record<Mark, string> = {
  error: 'failed',
  denied: 'denied',
  retry: 'retry',
  unfinished: 'no result',
}

function timeOf({ startedAt, endedAt }: Pick<StoryStep, 'startedAt' | 'endedAt'>): number | undefined {
  return startedAt === undefined || endedAt === undefined ? undefined : Math.max(0, endedAt - startedAt)
}

/** Such as "+3 −1", "$0.62", "4 calls" and "2.1 s". */
export function stepFigures(branch: Branch, costs: StoryCosts): string[] {
  const { step, children } = branch
  const calls = stepsIn(children).filter(({ kind }) => kind === 'call').length
  const time = step.kind === 'call' ? (timeOf(step) ?? 0) : 0
  const costUsd = costs.ofBranch(branch)
  return [
    step.change && !step.mark && changeText(step.change),
    costUsd !== undefined && dollars(costUsd),
    calls > 0 && count(calls, 'call'),
    time >= 100 && duration(time),
  ].filter((figure): figure is string => Boolean(figure))
}

export function laneFigures({ busyMs, costUsd }: Lane): string {
  return (
    (costUsd === undefined ? '' : `${dollars(costUsd)} · `) + (busyMs < 100 ? '<0.1 s' : duration(busyMs))
  )
}

function changeText({ added, removed, scope }: Change): string {
  const lines = [added > 0 && `+${added}`, removed > 0 && `−${removed}`].filter(Boolean).join(' ')
  switch (scope) {
    case 'new-file':
      return `new file${lines && ` · ${lines}`}`
    case 'file':
    case 'cell':
      return `replaced the ${scope} with ${added > 0 ? count(added, 'line') : 'an empty one'}`
    case 'deleted-cell':
      return 'deleted the cell'
    case 'every-occurrence':
      return `replaced every occurrence · ${lines} each`
    case 'fragment':
      return added > 0 ? `replaced text · ${lines}` : 'removed text'
    case 'lf':
    case 'crlf':
      return `no visible change, written with ${scope.toUpperCase()} line endings`
    case 'final-newline-added':
      return 'added a newline at the end'
    case 'final-newline-removed':
      return 'removed the newline at the end'
    case 'control-characters':
      return 'changed only invisible characters'
    default:
      return lines || 'no visible change'
  }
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
