import type { Report } from '../../checks/report/report.js'
import type { WorkflowStep } from '../../inspect/github/step.js'
import { clip } from '../../primitives/phrases.js'
import type { Redactor } from '../../primitives/redact/redactor.js'

export function originOf(step: WorkflowStep, redactor: Redactor): Report['origin'] {
  return {
    step: step.key,
    event: step.event,
    commit: step.commit,
    workflow: redactor.text(step.workflow),
    run_id: step.run,
    pull_request: step.pullRequest?.number,
    label: step.ownLabel && clip(redactor.text(step.ownLabel), 100),
  }
}
