// The report's dollars, joined to the turns and subagents of the story.
import type { CostBreakdown } from '../../checks/report/cost-breakdown.js'
import type { Report } from '../../checks/report/report.js'
import { count, dollars } from '../../primitives/phrases.js'
import { turnStarts } from '../../transcript/story/lanes.js'
import { stepsIn, type Branch } from '../../transcript/story/outline.js'
import { callKey } from '../../transcript/story/speakers.js'
import type { Story, StoryStep, Turn } from '../../transcript/story/story.js'

type AgentCost = CostBreakdown['agents'][number]
export type TurnCost = AgentCost['turns'][number]

export const MAIN_AGENT = 'Main agent'

export interface CostRow {
  name: string
  detail: string
  costUsd: number
  /** The step that the row links to. */
  step?: StoryStep
}

export class StoryCosts {
  private readonly breakdown: CostBreakdown | undefined
  private readonly story: Story
  private readonly turns: Map<string | undefined, TurnCost>
  private readonly agents = new Map<StoryStep, AgentCost>()

  constructor({ cost_breakdown: breakdown }: Report, story: Story) {
    const agents = breakdown?.agents ?? []
    this.breakdown = breakdown
    this.story = story
    this.turns = new Map(agents.flatMap(({ turns }) => turns.map((turn) => [turn.message_id, turn])))
    for (const step of story.steps.filter(({ kind }) => kind === 'call')) {
      const agent = agents.find(({ call_id: id }) => id && callKey(step.chapter, id) === step.callId)
      if (agent) this.agents.set(step, agent)
    }
  }

  ofTurn(turn: Turn | undefined): TurnCost | undefined {
    return this.turns.get(turn?.messageId)
  }

  /** The cost of the subagent that this call started, and of the subagents below it. */
  ofBranch(branch: Branch): number | undefined {
    if (!this.agents.has(branch.step)) return undefined
    return stepsIn([branch]).reduce((sum, step) => sum + (this.agents.get(step)?.cost_usd ?? 0), 0)
  }

  /** The stream leaves out the turn in which a foreground subagent answers, and all turns of a nested one. */
  unseenTurns({ step, children }: Branch): string | undefined {
    const seen = new Set(children.map((child) => child.step.turn?.messageId))
    const unseen = this.agents.get(step)?.turns.filter(({ message_id: id }) => !seen.has(id)) ?? []
    if (unseen.length === 0) return undefined
    const cost = dollars(unseen.reduce((sum, turn) => sum + turn.cost_usd, 0))
    return `${count(unseen.length, children.length > 0 ? 'more turn' : 'turn')} · ${cost}`
  }

  /** They add up to the run's cost. */
  get agentRows(): CostRow[] {
    const { agents = [], other_usd: otherUsd = 0 } = this.breakdown ?? {}
    const steps = new Map([...this.agents].map(([step, agent]) => [agent, step]))
    const other = { name: 'Outside any turn', detail: 'such as compaction or WebFetch', costUsd: otherUsd }
    return [
      ...agents.map((agent) => ({
        name: agent.description ?? MAIN_AGENT,
        detail: count(agent.turns.length, 'turn'),
        costUsd: agent.cost_usd,
        step: steps.get(agent),
      })),
      ...(otherUsd > 0 ? [other] : []),
    ]
  }

  /** The main agent's, the most expensive first. */
  get turnRows(): CostRow[] {
    return turnStarts(this.story.steps.filter(({ parentId }) => !parentId))
      .flatMap(([turn, step]) => {
        const cost = this.ofTurn(turn)
        return cost
          ? { name: `Turn ${turn.number}`, detail: tokensInAndOut(cost), costUsd: cost.cost_usd, step }
          : []
      })
      .sort((a, b) => b.costUsd - a.costUsd)
  }
}

export function tokenCount(amount: number): string {
  if (amount < 1000) return `${amount}`
  return amount < 999_500
    ? `${Number((amount / 1000).toPrecision(3))}k`
    : `${Number((amount / 1e6).toPrecision(3))}M`
}

export function tokensInAndOut({ input_tokens: input, output_tokens: output }: TurnCost): string {
  return `${tokenCount(input)} in, ${tokenCount(output)} out`
}

/** Undefined where there is a breakdown, or nothing to break down. */
export function whyNoBreakdown(
  { cost_breakdown: breakdown, mode }: Report,
  { steps }: Story,
): string | undefined {
  if (breakdown || !steps.some(({ turn }) => turn)) return undefined
  return mode === 'replay'
    ? 'The cost of each turn and subagent is unknown: a recording does not hold it.'
    : 'The cost of each turn and subagent is unknown: the step was stopped early, or Claude Code kept no session file or has no price for the model.'
}
