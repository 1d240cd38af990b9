// Only `run` spends, so in the other modes the caps and `record_spend` have no effect.
import type { Inputs } from './read-inputs.js'

export function hasCap(inputs: Inputs): boolean {
  return (
    inputs.mode === 'run' && (inputs.max_daily_cost_usd ?? inputs.max_pull_request_cost_usd) !== undefined
  )
}

/** `check` costs nothing, so a workflow that gives it a cap is not misled. */
export function idleSpendInputs(inputs: Inputs): string[] {
  if (inputs.mode === 'run' || inputs.mode === 'check') return []
  const names = ['max_daily_cost_usd', 'max_pull_request_cost_usd', 'record_spend', 'hard_budget'] as const
  return names.filter((name) => inputs[name] !== undefined && inputs[name] !== false)
}

export function recordsSpend(inputs: Inputs): boolean {
  return inputs.mode === 'run' && (inputs.record_spend ?? hasCap(inputs))
}
