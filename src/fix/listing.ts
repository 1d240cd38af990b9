// Repairs as the report lists them. The texts are not redacted yet.
import type { RepairReport } from '../checks/report/repairs.js'
import { relativePath } from '../primitives/paths.js'
import { code } from '../primitives/phrases.js'
import type { Repairs } from './passes.js'
import type { PlannedRepair } from './plan.js'

export function listRepair(
  repair: PlannedRepair,
  status: RepairReport['status'],
  workspace: string,
  reason?: string,
): RepairReport {
  const { rule, at } = repair.finding
  return {
    status,
    rule: rule.id,
    file: relativePath(workspace, repair.file),
    line: repair.kind === 'edit' && at?.file === repair.file ? at.line : undefined,
    description: describe(repair, workspace),
    reason: reason?.replaceAll(`${workspace}/`, ''),
  }
}

/** The repairs that were tried and did not end well. */
export function listSetbacks({ undone, failed, stuck }: Repairs, workspace: string): RepairReport[] {
  return [
    ...undone.map(({ repair, failure: { rule, title, cause } }) => {
      const reason = `it led to a failure of ${code(rule.id)}. ${cause ? `${title}: ${cause}` : title}`
      return listRepair(repair, 'undone', workspace, reason)
    }),
    ...stuck.map(({ repair, reason }) => listRepair(repair, 'made', workspace, reason)),
    ...failed.map(({ repair, reason }) => listRepair(repair, 'not_made', workspace, reason)),
  ]
}

function describe(repair: PlannedRepair, workspace: string): string {
  if (repair.kind === 'edit') return repair.description
  return repair.kind === 'move'
    ? `Moved to ${code(relativePath(workspace, repair.to))}`
    : 'Made it executable'
}
