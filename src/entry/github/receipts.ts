import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { sumOf, type ReceiptContent } from '../../checks/facts/ledger.js'
import { receiptNames } from '../../checks/report/receipt.js'
import type { Report } from '../../checks/report/report.js'
import { amountOf } from '../../checks/report/spend.js'
import type { WorkflowStep } from '../../inspect/github/step.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
import { rounded } from '../../transcript/stream/usage.js'
import { uploadArtifact } from './artifact.js'

const CONTENT =
  'The name of this artifact records what one headless-gate step spent. Caps and reports count it.\n'

interface Execution {
  step: WorkflowStep
  redactor: Redactor
  /** Its name is the same for the main and the post step, and no other step's. */
  outputFolder: string
}

/** With no retention of its own, a receipt is kept as long as the repository allows. Rejects with the reason. */
export async function leaveReceipt(
  report: Report,
  { step, redactor, outputFolder }: Execution,
): Promise<void> {
  const file = path.join(outputFolder, 'receipt.txt')
  writeFileSync(file, CONTENT)
  for (const [index, spend] of spendBySession(report).entries()) {
    const names = receiptNames({
      id: `${step.key} ${step.attempt} ${path.basename(outputFolder)} ${index}`,
      ...spend,
      hasEstimate: report.estimated_cost_usd !== undefined,
      hasFailed: report.conclusion === 'failure',
      attempt: step.attempt,
      pullRequest: step.pullRequest?.number,
      workflow: redactor.text(step.workflow),
      label: redactor.text(step.ownLabel ?? step.job),
    })
    await uploadArtifact({ names, folder: outputFolder, files: [file] })
  }
}

/** A part for each session, so that another step's record of it can be recognised, and one for whatever is left. */
function spendBySession(report: Report): Pick<ReceiptContent, 'costUsd' | 'isPartial' | 'session'>[] {
  const parts = (report.sessions ?? []).map((session) => ({
    costUsd: session.cost_usd,
    isPartial: session.is_partial,
    session: { id: session.id, costBeforeUsd: session.cost_before_usd, isReplay: report.mode === 'replay' },
  }))
  const [total, listed] = [amountOf(report), sumOf(parts)]
  const rest = {
    costUsd: rounded(total.costUsd - listed.costUsd),
    isPartial: total.isPartial && !listed.isPartial,
  }
  return parts.length === 0 || rest.costUsd > 0 || rest.isPartial ? [...parts, rest] : parts
}
