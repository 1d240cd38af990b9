// A change of `thinking.budget_tokens` empties the prompt cache, so each agent's is changed as rarely as possible.
import { SHORTEST_THINKING, type MessagesRequest } from './request.js'

export class ThinkingBudgets {
  private readonly lastSent = new Map<string, number>()

  /** The least `max_tokens` that lets this agent keep its budget. */
  steadyTokens(agent: string, request: MessagesRequest): number | undefined {
    const sent = this.lastSent.get(keyOf(agent, request))
    return sent && sent + 1
  }

  /** The budget has to stay below `max_tokens`. One that no longer fits is set to half of that, so it need not change again soon. */
  fitted(agent: string, request: MessagesRequest, tokens: number): MessagesRequest {
    const { thinking } = request
    if (!thinking?.budget_tokens) return request
    const key = keyOf(agent, request)
    const kept = this.lastSent.get(key) ?? thinking.budget_tokens
    const fits = kept < tokens || tokens === request.max_tokens
    const budget = fits ? kept : Math.max(SHORTEST_THINKING, Math.floor(tokens / 2))
    this.lastSent.set(key, budget)
    return { ...request, thinking: { ...thinking, budget_tokens: budget } }
  }
}

function keyOf(agent: string, { model, thinking }: MessagesRequest): string {
  return `${agent} ${model} ${thinking?.budget_tokens}`
}
