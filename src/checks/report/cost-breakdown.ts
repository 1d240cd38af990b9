// Where a live run's money went, by agent and by turn.
import * as z from 'zod'
import { groupBy } from '../../primitives/groups.js'
import { clip } from '../../primitives/phrases.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import type { ForkedSkill } from '../../transcript/stream/decode-fork.js'
import type { Run } from '../../transcript/stream/run.js'
import { spendOf } from '../../transcript/stream/totals.js'
import { rounded } from '../../transcript/stream/usage.js'

/** Prices are read to seven digits, so a sum of turns can miss the total by this share of it. */
const TOLERANCE = 1e-5

const turn = z.object({
  message_id: z.string(),
  cost_usd: z.number(),
  input_tokens: z.number().describe('With those read from the cache and written to it.'),
  output_tokens: z.number(),
})

const agent = z.object({
  description: z.string().optional().describe('Absent for the main agent.'),
  call_id: z.string().optional().describe('The tool call that started it.'),
  cost_usd: z.number().describe('Of its own turns, without the subagents that it started.'),
  turns: z.array(turn),
})

export const costBreakdownSchema = z
  .object({
    agents: z.array(agent).describe('The most expensive first.'),
    other_usd: z.number().describe('Requests that are no turn, such as those that compact the conversation.'),
  })
  .describe('Adds up to `total_cost_usd`, unless that is partial. Only a live run has it.')

export type CostBreakdown = z.output<typeof costBreakdownSchema>

/** Undefined where turns add up to more than the run cost, since their prices must then be wrong. */
export function costBreakdownOf(
  run: Run,
  redactor: Redactor,
  forkedSkills: ForkedSkill[] = [],
): CostBreakdown | undefined {
  const { costUsd: total, isPartial } = spendOf([run])
  if (!run.turnCosts?.length || total === undefined) return undefined
  const rest = total - sumOf(run.turnCosts)
  if (rest < -total * TOLERANCE && !isPartial) return undefined

  const calls = new Map<string | undefined, { callId?: string; description: string }>(
    [...run.tasks].map(([callId, { taskId, description }]) => [taskId, { callId, description }]),
  )
  for (const { taskId, callId, name } of forkedSkills) calls.set(taskId, { callId, description: name })
  const agents = [...groupBy(run.turnCosts, ({ agentId }) => agentId)].map(([agentId, turns]) => {
    const call = agentId === undefined ? undefined : calls.get(agentId)
    return {
      description: agentId && clip(redactor.text(call?.description ?? 'unnamed agent'), 200),
      call_id: call?.callId,
      cost_usd: sumOf(turns),
      turns: turns.map(({ messageId, costUsd, inputTokens, outputTokens }) => ({
        message_id: messageId,
        cost_usd: rounded(costUsd),
        input_tokens: inputTokens,
        output_tokens: outputTokens,
      })),
    }
  })
  return {
    agents: agents.sort((a, b) => b.cost_usd - a.cost_usd),
    other_usd: rest > total * TOLERANCE ? rounded(rest) : 0,
  }
}

function sumOf(turns: { costUsd: number }[]): number {
  return rounded(turns.reduce((sum, { costUsd }) => sum + costUsd, 0))
}
