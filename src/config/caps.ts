// Which modes hold a cap, and which leave a receipt.
import type { WorkflowFacts } from '../checks/facts/workflow.js'
import type { Inputs } from './read-inputs.js'

const MODES = {
  max_daily_cost_usd: ['run', 'spend'],
  max_pull_request_cost_usd: ['run', 'spend'],
  record_spend: ['run', 'replay'],
  hard_budget: ['run'],
}
type SpendInput = keyof typeof MODES

function applies(name: SpendInput, { mode }: Inputs): boolean {
  return MODES[name].includes(mode)
}

export function hasCap(inputs: Inputs): boolean {
  const caps = ['max_daily_cost_usd', 'max_pull_request_cost_usd'] as const
  return caps.some((name) => applies(name, inputs) && inputs[name] !== undefined)
}

/** `check` costs nothing, so a workflow that gives it a cap is not misled. */
export function idleSpendInputs(inputs: Inputs): WorkflowFacts['idleSpendInputs'] {
  if (inputs.mode === 'check') return []
  return (Object.keys(MODES) as SpendInput[])
    .filter((name) => inputs[name] !== undefined && inputs[name] !== false && !applies(name, inputs))
    .map((name) => ({ name, modes: MODES[name] }))
}

export function recordsSpend(inputs: Inputs): boolean {
  return applies('record_spend', inputs) && (inputs.record_spend ?? hasCap(inputs))
}
