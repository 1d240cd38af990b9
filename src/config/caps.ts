// Only `run` spends, so in the other modes the caps and `record_spend` have no effect.
import type { Inputs } from './read-inputs.js'

export function hasCap(inputs: Inputs): boolean {
  return (
    inputs.mode === 'run' && (inputs.max_daily_cost_usd ?? inputs.max_pull_request_cost_usd) !== undefined
  )
}

export function recordsSpend(inputs: Inputs): boolean {
  return inputs.mode === 'run' && (inputs.record_spend ?? hasCap(inputs))
}
