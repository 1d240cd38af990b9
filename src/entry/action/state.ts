// What the runner carries from the main step to the post step. The prefix keeps it apart from a job's own `STATE_*`.
import * as core from '@actions/core'
import type { Report } from '../../checks/report/report.js'
import { writeStepFile } from './step-files.js'

/** The post step gets its state in environment variables, and on Linux one over 128 KiB would keep it from starting. */
const VERDICT_BYTES = 30_000

// prettier-ignore
const KEPT_FIELDS = [
  'version', 'mode', 'conclusion', 'total_cost_usd', 'cost_is_partial', 'estimated_cost_usd', 'prompt_sent',
  'num_turns', 'turns_taken', 'origin',
] as const

type StateName = 'phase' | 'folder' | 'pid' | 'verdict' | 'crash' | 'receipt' | 'names'

export function saveState(state: Partial<Record<StateName, string>>): void {
  for (const [name, value] of Object.entries(state))
    writeStepFile('GITHUB_STATE', () => core.saveState(`headless_gate_${name}`, value))
}

export function stateOf(name: StateName): string {
  return core.getState(`headless_gate_${name}`)
}

/** The least that the post step needs if `report.json` is gone by then. */
export function verdictOf(report: Report): string {
  const { gates } = report
  const figures = Object.fromEntries(KEPT_FIELDS.map((name) => [name, report[name]]))
  const whole = JSON.stringify({ ...figures, gates })
  if (Buffer.byteLength(whole) <= VERDICT_BYTES) return whole
  return JSON.stringify({ ...figures, gates: gates.map(({ id, status }) => ({ id, status, findings: [] })) })
}
