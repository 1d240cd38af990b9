// Where the time and the tokens of a chapter went.
import { groupBy } from '../base/groups.js'
import { stepsIn, type Branch, type Outline } from './outline.js'
import type { StoryStep, Turn } from './story.js'

export interface Span {
  from: number
  to: number
  /** The step to look at. */
  step: StoryStep
}

export interface Lane {
  kind: 'model' | 'tool' | 'agent' | 'wait'
  name: string
  /** By their start. */
  spans: Span[]
  /** Time in which spans overlap counts once. */
  busyMs: number
  tokens?: number
}

const MOST_LANES_OF_A_KIND = 6

/** Each turn with its first step. */
export function turnStarts(steps: StoryStep[]): [Turn, StoryStep][] {
  return [...groupBy(steps, ({ turn }) => turn)].flatMap(([turn, [first]]) =>
    turn && first ? [[turn, first]] : [],
  )
}

export function lanesOf({ chapter, branches }: Outline): Lane[] {
  const own = branches.map(({ step }) => step)
  const spanOf = (step: StoryStep): Span[] =>
    span(step, step.startedAt, step.mark === 'unfinished' ? chapter.endedAt : step.endedAt)
  const thinking = turnStarts(own).flatMap(([turn, step]) => span(step, turn.startedAt, turn.endedAt))
  const calls = branches.filter(({ step, children }) => step.kind === 'call' && children.length === 0)
  const tools = [...groupBy(calls, ({ step }) => step.title ?? '')].map(([name, ofTool]) =>
    lane(
      'tool',
      name,
      ofTool.flatMap(({ step }) => spanOf(step)),
    ),
  )
  const agents = branches.filter(({ children }) => children.length > 0).map((each) => agentLane(each, spanOf))
  const waits = stepsIn(branches).filter(({ mark }) => mark === 'retry')
  return [
    { ...lane('model', 'Model', thinking), tokens: tokensOf(own) },
    ...busiest(tools, 'Other tools'),
    ...busiest(agents, 'Other subagents'),
    lane('wait', 'Retry waits', waits.flatMap(spanOf)),
  ].filter(({ spans }) => spans.length > 0)
}

/** The call that starts an agent in the background returns at once, so its steps show how long it ran. */
function agentLane(branch: Branch, spanOf: (step: StoryStep) => Span[]): Lane {
  const { step, children } = branch
  const ends = stepsIn([branch]).map((each) => spanOf(each)[0]?.to ?? each.startedAt ?? 0)
  const spans = span(
    step,
    step.startedAt,
    ends.reduce((a, b) => Math.max(a, b)),
  )
  return { ...lane('agent', step.subject ?? 'Subagent', spans), tokens: tokensOf(stepsIn(children)) }
}

function span(step: StoryStep, from: number | undefined, to: number | undefined): Span[] {
  return from && to ? [{ step, from: Math.min(from, to), to }] : []
}

function tokensOf(steps: StoryStep[]): number | undefined {
  const amounts = turnStarts(steps).flatMap(([{ tokens }]) => (tokens ? tokens.fresh + tokens.cached : []))
  return amounts.length > 0 ? amounts.reduce((a, b) => a + b) : undefined
}

function lane(kind: Lane['kind'], name: string, unsorted: Span[]): Lane {
  const spans = unsorted.toSorted((a, b) => a.from - b.from)
  let [busyMs, reached] = [0, 0]
  for (const { from, to } of spans) {
    busyMs += Math.max(0, to - Math.max(from, reached))
    reached = Math.max(reached, to)
  }
  return { kind, name, spans, busyMs }
}

function busiest(lanes: Lane[], restName: string): Lane[] {
  const sorted = lanes.toSorted((a, b) => b.busyMs - a.busyMs)
  const rest = sorted.slice(MOST_LANES_OF_A_KIND - 1)
  if (!rest[0] || rest.length === 1) return sorted
  const others = lane(
    rest[0].kind,
    restName,
    rest.flatMap(({ spans }) => spans),
  )
  return [...sorted.slice(0, MOST_LANES_OF_A_KIND - 1), others]
}
