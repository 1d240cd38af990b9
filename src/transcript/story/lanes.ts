// Where the time of a chapter went.
import { groupBy } from '../../primitives/groups.js'
import { stepsIn, type Branch, type Outline } from './outline.js'
import type { StoryStep, Turn } from './story.js'

export interface Span {
  from: number
  to: number
  /** The step that the span links to. */
  step: StoryStep
}

export interface Lane {
  kind: 'model' | 'tool' | 'agent' | 'wait'
  name: string
  /** Sorted by their start. */
  spans: Span[]
  /** Time in which spans overlap counts once. */
  busyMs: number
  /** Set for a subagent whose cost is known. */
  costUsd?: number
}

const MOST_LANES = { tools: 6, agents: 12 }

/** Each turn with its first step. */
export function turnStarts(steps: StoryStep[]): [Turn, StoryStep][] {
  return [...groupBy(steps, ({ turn }) => turn)].flatMap(([turn, [first]]) =>
    turn && first ? [[turn, first]] : [],
  )
}

export function lanesOf(
  { chapter, branches }: Outline,
  costOf: (agent: Branch) => number | undefined,
): Lane[] {
  const own = branches.map(({ step }) => step)
  const spanOf = (step: StoryStep): Span[] =>
    span(step, step.startedAt, step.mark === 'unfinished' ? chapter.endedAt : step.endedAt)
  const thinking = turnStarts(own).flatMap(([turn, step]) => span(step, turn.startedAt, turn.endedAt))
  const calls = branches.filter((each) => each.step.kind === 'call' && !isAgent(each))
  const tools = [...groupBy(calls, ({ step }) => step.title ?? '')].map(([name, ofTool]) =>
    lane(
      'tool',
      name,
      ofTool.flatMap(({ step }) => spanOf(step)),
    ),
  )
  const agents = branches
    .filter(isAgent)
    .map((each) => ({ ...agentLane(each, spanOf), costUsd: costOf(each) }))
  const waits = stepsIn(branches).filter(({ mark }) => mark === 'retry')
  return [
    lane('model', 'Model', thinking),
    ...largest(tools, MOST_LANES.tools, 'Other tools'),
    ...largest(agents, MOST_LANES.agents, 'Other subagents'),
    lane('wait', 'Retry waits', waits.flatMap(spanOf)),
  ].filter(({ spans }) => spans.length > 0)
}

function isAgent({ step, children }: Branch): boolean {
  return step.startsAgent || children.length > 0
}

/** A recording may lack the end of an agent in the background, so its steps count too. */
function agentLane(branch: Branch, spanOf: (step: StoryStep) => Span[]): Lane {
  const { step } = branch
  const ends = stepsIn([branch]).map((each) => spanOf(each)[0]?.to ?? each.startedAt ?? 0)
  const spans = span(
    step,
    step.startedAt,
    ends.reduce((a, b) => Math.max(a, b)),
  )
  return lane('agent', step.subject ?? 'Subagent', spans)
}

function span(step: StoryStep, from: number | undefined, to: number | undefined): Span[] {
  return from && to ? [{ step, from: Math.min(from, to), to }] : []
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

function largest(lanes: Lane[], most: number, restName: string): Lane[] {
  const sorted = lanes.toSorted((a, b) => (b.costUsd ?? 0) - (a.costUsd ?? 0) || b.busyMs - a.busyMs)
  const rest = sorted.slice(most - 1)
  if (!rest[0] || rest.length === 1) return sorted
  const others = lane(
    rest[0].kind,
    restName,
    rest.flatMap(({ spans }) => spans),
  )
  return [...sorted.slice(0, most - 1), others]
}
