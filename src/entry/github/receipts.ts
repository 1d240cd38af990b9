import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { receiptNames } from '../../checks/report/receipt.js'
import type { Report } from '../../checks/report/report.js'
import { amountOf } from '../../checks/report/spend.js'
import type { WorkflowStep } from '../../inspect/github/step.js'
import type { Redactor } from '../../primitives/redact/redactor.js'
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
  const names = receiptNames({
    id: `${step.key} ${step.attempt} ${path.basename(outputFolder)}`,
    ...amountOf(report),
    hasEstimate: report.estimated_cost_usd !== undefined,
    hasFailed: report.conclusion === 'failure',
    attempt: step.attempt,
    pullRequest: step.pullRequest?.number,
    workflow: redactor.text(step.workflow),
    label: redactor.text(step.ownLabel ?? step.job),
  })
  await uploadArtifact({ names, folder: outputFolder, files: [file] })
}
